import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { attempt } from '../ui/attempt';
import { Check } from '../ui/Check';
import { Problem } from '../ui/Problem';
import { useMessage } from '../ui/useMessage';
import { CellTools } from './CellTools';
import { CornerEditor } from './CornerEditor';
import { summaryOf } from './doubts';
import { PictureBoard } from './PictureBoard';
import { PlaceTools } from './PlaceTools';
import { confirm } from './sketch';
import type { Answer, Face, Sitting } from './types';
import { useCorrecting, type Brushes } from './useCorrecting';
import { useHistoryEntry } from './useHistoryEntry';
import type { Hints, Sketching } from './useSketch';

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
  const showsAll = chosenShowsAll ?? (isFraming && !!sketch?.unread);
  const unread = isFraming && !isReading && sketch?.unread !== 'by-hand' && sketch?.unread;
  const isBlank = sketch?.unread && !sketch.isCorrected;
  const asksCorners = sketch?.maybePart && !isFraming;
  const canUse = onUse && !isReading && !isBlank;

  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal();
  }, []);
  const leave = useHistoryEntry(() => dialog.current?.close());
  const close = (): void => leave(() => true);

  function hint(hints: Hints): void {
    // The view must not change while the player is at work on it.
    setFraming(true);
    setShowsAll(showsAll);
    reread(hints);
  }

  function fillByHand(): void {
    sketching.clear();
    setFraming(false);
  }

  function use(): void {
    if (!canUse) return;
    leave(() => {
      const failure = attempt(onUse).problem;
      if (failure) setProblem(failure);
      return !failure;
    });
  }

  return (
    <dialog
      ref={dialog}
      className="picture"
      aria-label="Your picture"
      onClose={onClose}
      onCancel={(event) => {
        event.preventDefault();
        close();
      }}
    >
      <header aria-live="polite" tabIndex={-1} autoFocus>
        <h2>{isReading ? 'Reading the picture…' : unread ? 'No board yet' : answer.headline}</h2>
        {unread ? (
          <p role="alert">{UNREAD[unread]} Drag the corners to it, or fill it in by hand.</p>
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
          <PlaceTools place={place} onHints={hint} onByHand={fillByHand}>
            {setup}
          </PlaceTools>
        )}
        {sketch && !isFraming && (
          <>
            {children}
            <CellTools
              brushes={brushes}
              correcting={correcting}
              onConfirm={sketch.doubtful.length ? () => edit(confirm(sketch)) : undefined}
            />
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
          className={asksCorners ? 'button primary' : 'button'}
          aria-disabled={!sketch}
          onClick={() => sketch && setFraming(!isFraming)}
        >
          {isFraming ? 'Cells' : 'Corners'}
        </button>
        <button
          type="button"
          className={asksCorners ? 'button' : 'button primary'}
          aria-disabled={!canUse}
          onClick={use}
        >
          Use board
        </button>
      </footer>
      {refusal}
    </dialog>
  );
}
