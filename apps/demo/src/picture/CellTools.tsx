import type { ReactElement } from 'react';
import { Check } from '../ui/Check';
import { Choice } from '../ui/Choice';
import type { Brushes, Correcting } from './useCorrecting';

interface CellToolsProps {
  readonly brushes: Brushes | undefined;
  readonly correcting: Correcting;
  /** Says that the doubtful cells were read right, if there are any. */
  readonly onConfirm: (() => void) | undefined;
}

export function CellTools({ brushes, correcting, onConfirm }: CellToolsProps): ReactElement {
  const { brush, picked, onBrush, alone, setAlone, makesHoles, setMakesHoles } = correcting;
  return (
    <>
      {brushes && (
        <Choice
          legend={picked === undefined ? 'A tap makes a cell' : 'What is the marked cell?'}
          look="chips"
          value={brush}
          options={brushes.options}
          onChange={(value) => value !== undefined && onBrush(value)}
        />
      )}
      <div className="actions">
        {brushes ? (
          <Check checked={!alone} onChange={(all) => setAlone(!all)}>
            A tap corrects all alike
          </Check>
        ) : (
          <Check checked={makesHoles} onChange={setMakesHoles}>
            A tap makes a hole
          </Check>
        )}
        {onConfirm && (
          <button type="button" className="button small" onClick={onConfirm}>
            They are right
          </button>
        )}
      </div>
    </>
  );
}
