import { MAX_PICTURE_SIDE } from '@lights/core/internal';
import type { ReactElement, ReactNode } from 'react';
import { Stepper } from '../ui/Stepper';
import type { Place } from './sketch';
import type { Hints } from './useSketch';

interface PlaceToolsProps {
  readonly place: Place;
  readonly onHints: (hints: Hints) => void;
  readonly onByHand: () => void;
  readonly children: ReactNode;
}

export function PlaceTools({ place, onHints, onByHand, children }: PlaceToolsProps): ReactElement {
  return (
    <>
      <div className="actions">
        <p className="note">Drag each ring to an outer corner of the board’s cells.</p>
        <button type="button" className="button small" onClick={onByHand}>
          Fill in by hand
        </button>
      </div>
      <div className="fields">
        <Stepper
          label="Rows"
          value={place.rows}
          max={MAX_PICTURE_SIDE}
          onChange={(rows) => onHints({ rows })}
        />
        <Stepper
          label="Columns"
          value={place.cols}
          max={MAX_PICTURE_SIDE}
          onChange={(cols) => onHints({ cols })}
        />
        {children}
      </div>
    </>
  );
}
