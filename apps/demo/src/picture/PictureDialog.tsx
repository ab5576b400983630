import { MAX_SIDE } from '@lights/core/picture';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { attempt } from '../ui/attempt';
import { Check } from '../ui/Check';
import { Choice } from '../ui/Choice';
import { Problem } from '../ui/Problem';
import { Stepper } from '../ui/Stepper';
import { useMessage } from '../ui/useMessage';
import { count } from '../ui/words';
import { CornerEditor } from './CornerEditor';
import { PictureBoard } from './PictureBoard';
import { confirm, type Sketch } from './sketch';
import type { Answer, Face, Sitting } from './types';
import { useCorrecting, type Brushes } from './useCorrecting';
import type { Sketching } from './useSketch';

interface PictureDialogProps {
  readonly sitting: Sitting;
  readonly sketching: Sketching;
  readonly answer: Answer;
  readonly faceOf: (value: number) => Face;
  readonly brushes?: Brushes;
  /** Hands the board to the page. What it throws is shown. */
  readonly onUse: (() => void) | undefined;
  /** The game's own fields that stand with the rows and columns. */
  readonly setup?: ReactNode;
  /** The game's own controls. */
  readonly children?: ReactNode;
}

const UNREAD = {
  'no-board': 'No board was found in this picture.',
  failed: 'The reader did not run. Check the connection.',
};

function summaryOf({ rows, cols, doubtful, maybeSwapped, unread }: Sketch): string {
  if (unread) return 'Nothing was read: tap the cells to fill them in.';
  const read = `Read ${count(rows, 'row')} of ${cols}.`;
  if (maybeSwapped) return `${read} Lit and unlit may be swapped.`;
  return doubtful.length ? `${read} Check ${count(doubtful.length, 'dashed cell')}.` : read;
}

/** A picture over the whole page: its reading, its answer, and the ways to correct them. */
export function PictureDialog(props: PictureDialogProps): ReactElement {
  const { sitting, sketching, answer, faceOf, brushes, onUse, setup, children } = props;
  const { picture, refusal, onClose } = sitting;
  const { sketch, place, isReading, edit, reread, undo } = sketching;
  const correcting = useCorrecting(sketching, brushes);
  const [problem, setProblem] = useMessage();
  const [chosenFraming, setFraming] = useState<boolean>();
  const [chosenShowsAll, setShowsAll] = useState<boolean>();
  const isFraming = chosenFraming ?? (!sketch || !!sketch.unread);
  const showsAll = chosenShowsAll ?? !!sketch?.unread;
  const unread = isFraming && !isReading && sketch?.unread;

  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal();
  }, []);
  const close = (): void => dialog.current?.close();

  function hint(hints: Parameters<typeof reread>[0]): void {
    // The view must not change while the player is at work on it.
    setFraming(true);
    setShowsAll(showsAll);
    reread(hints);
  }

  function use(): void {
    if (!onUse || isReading) return;
    const failure = attempt(onUse).problem;
    if (failure) setProblem(failure);
    else close();
  }

  return (
    <dialog ref={dialog} className="picture" aria-label="Your picture" onClose={onClose}>
      <header aria-live="polite" tabIndex={-1} autoFocus>
        <h2>{isReading ? 'Reading the picture…' : unread ? 'No board yet' : answer.headline}</h2>
        {unread ? (
          <p role="alert">
            {UNREAD[unread]} Drag the corners to it, or tap its cells in. Your board is as it was.
          </p>
        ) : (
          <p>{!isReading && sketch && `${answer.detail ?? ''} ${summaryOf(sketch)}`}</p>
        )}
      </header>
      <div className="picture-view" data-all={showsAll || undefined}>
        {sketch && !isFraming ? (
          <PictureBoard {...{ picture, sketch, answer, faceOf }} {...correcting} />
        ) : (
          <CornerEditor
            {...{ picture, place, showsAll }}
            onCorners={(corners) => hint({ corners })}
          />
        )}
        <div className="picture-zoom">
          <Check checked={showsAll} onChange={setShowsAll}>
            Show all
          </Check>
        </div>
      </div>
      <div className="picture-tools">
        {sketch && place && isFraming && (
          <>
            <p className="note">Drag each ring to an outer corner of the board’s cells.</p>
            <div className="fields">
              <Stepper
                label="Rows"
                value={place.rows}
                max={MAX_SIDE}
                onChange={(rows) => hint({ rows })}
              />
              <Stepper
                label="Columns"
                value={place.cols}
                max={MAX_SIDE}
                onChange={(cols) => hint({ cols })}
              />
              {setup}
            </div>
          </>
        )}
        {sketch && !isFraming && (
          <>
            {children}
            {brushes && (
              <Choice
                legend={
                  correcting.picked === undefined
                    ? 'A tap makes a cell'
                    : 'What is the marked cell?'
                }
                look="chips"
                value={correcting.brush}
                options={brushes.options}
                onChange={(value) => value !== undefined && correcting.onBrush(value)}
              />
            )}
            <div className="actions">
              <Check checked={!correcting.alone} onChange={(all) => correcting.setAlone(!all)}>
                Correct all that look alike
              </Check>
              {sketch.doubtful.length > 0 && (
                <button
                  type="button"
                  className="button small"
                  onClick={() => edit(confirm(sketch))}
                >
                  All right
                </button>
              )}
            </div>
          </>
        )}
      </div>
      <footer className="actions">
        <Problem>{problem}</Problem>
        <button type="button" className="button" onClick={close}>
          Close
        </button>
        <button type="button" className="button" aria-disabled={!undo} onClick={undo}>
          Undo
        </button>
        <button
          type="button"
          className="button"
          aria-disabled={!sketch}
          onClick={() => sketch && setFraming(!isFraming)}
        >
          {isFraming ? 'Cells' : 'Corners'}
        </button>
        <button
          type="button"
          className="button primary"
          aria-disabled={!onUse || isReading}
          onClick={use}
        >
          Use board
        </button>
      </footer>
      {refusal}
    </dialog>
  );
}
