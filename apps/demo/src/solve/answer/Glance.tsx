import { isHole, type Puzzle } from '@lights/core';
import type { CSSProperties, ReactElement } from 'react';
import { firstNumber, hasGauges, MAX_LISTED } from '../../editor/face';
import { cellState } from '../../editor/naming';
import { cellsOf } from '../../editor/rules/edits';
import type { Sheet } from '../../editor/sheet';

const MAX_ACROSS = 8;

export const fitsGlance = ({ rows, cols, cells }: Puzzle): boolean =>
  cells.length <= MAX_LISTED && (rows === 1 || cols <= MAX_ACROSS);

interface GlanceProps {
  readonly sheet: Sheet;
  readonly cells: readonly number[];
  readonly before: readonly number[];
}

/** A board small enough for a line of the answer: its lights, or its numbers with the changed ones lit. */
export function Glance({ sheet, cells, before }: GlanceProps): ReactElement {
  const { puzzle } = sheet;
  const isLights = puzzle.states === 2 && !hasGauges(sheet);
  const first = firstNumber(sheet);
  const told = cellsOf(puzzle).map((cell) => cellState(sheet, cell, cells[cell]));
  return (
    <div
      className="glance"
      role="img"
      aria-label={`Then ${told.join(', ')}`}
      style={{ '--cols': Math.min(puzzle.cols, MAX_ACROSS) } as CSSProperties}
    >
      {cells.map((state, cell) => (
        <b
          key={cell}
          data-lit={(isLights ? state > 0 : state !== before[cell]) || undefined}
          data-hole={isHole(puzzle, cell) || undefined}
        >
          {!isLights && state + first}
        </b>
      ))}
    </div>
  );
}
