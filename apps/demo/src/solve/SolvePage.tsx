import { create } from '@lights/core';
import { useEffect, useRef, type ComponentType, type ReactElement } from 'react';
import { PictureReader } from '../picture/PictureReader';
import { BrokenLink } from '../shell/DeadEnd';
import { Page } from '../shell/Page';
import { capital } from '../ui/words';
import { AnswerStep } from './answer/AnswerStep';
import type { StepProps } from '../editor/desk';
import { readSheet, sheetOf, STEPS, writeSheet, type Sheet, type StepName } from '../editor/sheet';
import './solve.css';
import { GoalStep } from '../editor/steps/GoalStep';
import { NowStep } from '../editor/steps/NowStep';
import { PressesStep } from '../editor/steps/PressesStep';
import { ShapeStep } from '../editor/steps/ShapeStep';
import { StartStep } from './steps/StartStep';
import { takeBoard } from './takeBoard';
import { openDraft, useBoardInRoute, type Editing, type Workbench } from './useBoardInRoute';
import { useDesk } from '../editor/useDesk';
import { useIsSettling } from '../editor/useIsSettling';

const BENCH: Workbench<Sheet> = {
  route: '/solve',
  draft: openDraft('solve'),
  write: writeSheet,
  read: readSheet,
  example: () => sheetOf(create({ preset: 'classic', par: 5, seed: 'example' }), { step: 'start' }),
  steps: { of: ({ step }) => step, moved: (sheet, { step }) => ({ ...sheet, step }) },
};

const VIEWS: Record<StepName, ComponentType<StepProps>> = {
  start: StartStep,
  shape: ShapeStep,
  presses: PressesStep,
  now: NowStep,
  goal: GoalStep,
  answer: AnswerStep,
};

export default function SolvePage(): ReactElement {
  const { board, ...editing } = useBoardInRoute(BENCH);
  if (!board.value) return <BrokenLink problem={board.problem} />;
  return (
    <Page title="Solve my board">
      <Guide sheet={board.value} editing={editing} />
    </Page>
  );
}

interface GuideProps {
  readonly sheet: Sheet;
  readonly editing: Omit<Editing<Sheet>, 'board'>;
}

/** One question at a time, from what the player sees to what they must press. */
function Guide({ sheet, editing }: GuideProps): ReactElement {
  const desk = useDesk(sheet, editing);
  const View = VIEWS[sheet.step];
  const guide = useRef<HTMLDivElement>(null);
  const shown = useRef(sheet.step);
  const isSettling = useIsSettling(`${sheet.step} ${sheet.press} ${sheet.made.length}`);

  useEffect(() => {
    if (shown.current === sheet.step || !guide.current) return;
    shown.current = sheet.step;
    guide.current.querySelector('h2')?.focus({ preventScroll: true });
    // On a phone the step needs the whole screen.
    if (matchMedia('(max-width: 48rem), (max-height: 40rem)').matches)
      guide.current.scrollIntoView();
    else scrollTo(0, 0);
  }, [sheet.step]);

  return (
    <div ref={guide} className="guide" data-settling={isSettling || undefined}>
      <nav aria-label="Steps" className="guide-steps">
        {STEPS.map((step) => (
          <button
            key={step}
            type="button"
            aria-current={step === sheet.step ? 'step' : undefined}
            onClick={() => desk.note({ step })}
          >
            {capital(step)}
          </button>
        ))}
      </nav>
      <View desk={desk} />
      <PictureReader kind="toggle" onBoard={(puzzle) => takeBoard(desk, puzzle)} />
    </div>
  );
}
