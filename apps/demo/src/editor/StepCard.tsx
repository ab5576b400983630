import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { Problem } from '../ui/Problem';
import { WhatWasRead } from '../ui/WhatWasRead';
import type { StepProps } from './desk';
import { hasGauges } from './face';
import { STEPS } from './sheet';

/** How a step leads on, which the page round the editor may say. */
export interface Onward {
  /** The label of the button that leads on. Without it there is none. */
  readonly next?: string | undefined;
  /** @default to the next step */
  readonly onNext?: (() => void) | undefined;
}

interface StepCardProps extends StepProps, Onward {
  readonly title: string;
  readonly prompt?: ReactNode;
  readonly board?: ReactNode;
  /** @default to the step before */
  readonly onBack?: (() => void) | undefined;
  /** @default takes back the last edit */
  readonly onUndo?: (() => void) | undefined;
  readonly children?: ReactNode;
}

/** What every step has: a question, the board, its controls, and a bar that stays under the thumb. */
export function StepCard(props: StepCardProps): ReactElement {
  const { desk, title, prompt, board, next, children } = props;
  const { sheet, notice, problem } = desk;
  const at = STEPS.indexOf(sheet.step);
  const {
    onNext = () => desk.note({ step: STEPS[at + 1] }),
    onBack = () => desk.note({ step: STEPS[at - 1] }),
    onUndo = desk.undo,
  } = props;

  // The card before this one may have taken the focus with it.
  const heading = useRef<HTMLHeadingElement>(null);
  const [followsAnother] = useState(desk.hasActed);
  useEffect(() => {
    const isLost = document.activeElement === document.body;
    if (followsAnother && isLost) heading.current?.focus({ preventScroll: true });
  }, [followsAnother]);

  return (
    <section
      className="card guide-card"
      data-step={sheet.step}
      data-wide={(sheet.puzzle.cols > 16 && !hasGauges(sheet)) || undefined}
    >
      <header>
        <div role="status" className="guide-notice">
          {notice && <WhatWasRead {...notice} />}
          {notice?.offer && (
            <button type="button" className="button small" onClick={notice.offer.take}>
              {notice.offer.label}
            </button>
          )}
        </div>
        <div aria-live="polite">
          <h2 ref={heading} tabIndex={-1}>
            {title}
          </h2>
          {prompt && <p>{prompt}</p>}
        </div>
      </header>
      {board && <div className="guide-board">{board}</div>}
      <div className="guide-controls">{children}</div>
      {(at > 0 || problem) && (
        <footer className="actions">
          <Problem>{problem}</Problem>
          {at > 0 && (
            <>
              <button type="button" className="button" onClick={onBack}>
                Back
              </button>
              <button
                type="button"
                className="button"
                data-repeats
                aria-disabled={!onUndo}
                onClick={onUndo}
              >
                Undo
              </button>
            </>
          )}
          {next && (
            <button type="button" className="button primary" onClick={onNext}>
              {next}
            </button>
          )}
        </footer>
      )}
    </section>
  );
}
