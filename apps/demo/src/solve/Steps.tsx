import type { ReactElement } from 'react';
import { placeOf } from '../ui/words';

interface StepsProps {
  readonly moves: readonly number[];
  readonly cols: number;
  /** How many of the presses have been made. */
  readonly step: number;
  readonly onStep: (step: number | undefined) => void;
}

export function Steps({ moves, cols, step, onStep }: StepsProps): ReactElement {
  const done = step === moves.length;
  return (
    <>
      <p role="status" className="coach">
        {done
          ? 'Solved.'
          : `Step ${step + 1} of ${moves.length}: press ${placeOf(moves[step], cols)}.`}
      </p>
      <div className="actions even">
        <button type="button" className="button" onClick={() => onStep(undefined)}>
          Edit again
        </button>
        <button
          type="button"
          className="button"
          aria-disabled={!step}
          onClick={() => step && onStep(step - 1)}
        >
          Back
        </button>
        {/* It takes the place of the button that was just pressed, and so the focus too. */}
        <button
          type="button"
          className="button primary"
          autoFocus
          aria-disabled={done}
          onClick={() => done || onStep(step + 1)}
        >
          Next
        </button>
      </div>
    </>
  );
}
