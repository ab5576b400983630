import { touched, type Puzzle } from '@lights/core';
import type { ReactElement } from 'react';
import { count, placeOf } from '../ui/words';
import { cellsOf } from './edits';

interface RecorderProps {
  readonly puzzle: Puzzle;
  readonly pressed: number;
  readonly onPick: (cell: number) => void;
  readonly onClear: () => void;
}

/** Walks through the cells, for someone who tries each press in their game and copies what it did. */
export function Recorder({ puzzle, pressed, onPick, onClear }: RecorderProps): ReactElement {
  const cells = cellsOf(puzzle);
  const at = cells.indexOf(pressed);
  return (
    <>
      <p role="status" className="coach">
        Cell {at + 1} of {cells.length}, at {placeOf(pressed, puzzle.cols)}: its press changes{' '}
        {count(touched(puzzle, pressed).length, 'cell')}.
      </p>
      <div className="actions even">
        <button type="button" className="button" onClick={() => onPick(cells.at(at - 1) as number)}>
          Previous cell
        </button>
        <button type="button" className="button" onClick={onClear}>
          Clear this press
        </button>
        <button
          type="button"
          className="button primary"
          onClick={() => onPick(cells[(at + 1) % cells.length])}
        >
          Next cell
        </button>
      </div>
    </>
  );
}
