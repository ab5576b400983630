import { isHole, type Puzzle } from '@lights/core';
import { Board, Root, type Draw, type Mark } from '@lights/react';
import { useCallback, type ReactElement } from 'react';
import { useTheme } from '../storage/settings';
import { placeOf } from '../ui/words';

export type Marks = readonly (readonly [number, Mark])[];

interface EditorBoardProps {
  readonly name: string;
  /** Gives the board its shape. */
  readonly puzzle: Pick<Puzzle, 'rows' | 'cols' | 'states' | 'holes'> & Partial<Puzzle>;
  readonly cells: readonly number[];
  readonly marks?: Marks;
  /** Draws the holes too, so that they can be filled in again. */
  readonly withHoles?: boolean;
  readonly onTap: (cell: number) => void;
}

export const stateName = (state: number, states: number): string =>
  states > 2 ? `state ${state}` : state ? 'on' : 'off';

/** Looks like the game's board, but a tap means whatever the editor says, and previews no press. */
export function EditorBoard({
  name,
  puzzle,
  cells,
  marks = [],
  withHoles,
  onTap,
}: EditorBoardProps): ReactElement {
  const { rows, cols, holes } = puzzle;
  const states = Math.max(...[puzzle.states].flat());
  const hex = puzzle.pattern === 'hex' && !puzzle.effects;
  // Each edit makes a new list of holes. Only other holes are a reason to draw every cell again.
  const holesText = JSON.stringify(holes);
  const draw = useCallback<Draw<number>>(
    (state, cell) => {
      const place = placeOf(cell, cols);
      if (!isHole({ holes } as Puzzle, cell)) {
        return { 'data-state': state, 'aria-label': `${place}: ${stateName(state, states)}` };
      }
      return withHoles ? { 'data-hole': true, 'aria-label': `${place}: hole` } : undefined;
    },
    // eslint-disable-next-line react-hooks/exhaustive-deps -- `holesText` stands for `holes`
    [cols, states, holesText, withHoles],
  );
  return (
    <Root
      kind="toggle"
      className="editor"
      theme={useTheme()}
      size={{ rows, cols: hex ? cols + 1 : cols }}
    >
      <Board
        aria-label={name}
        {...{ rows, cols, cells, draw }}
        marks={() => marks}
        onActivate={onTap}
        data-hex={hex || undefined}
        data-face={states > 2 ? 'number' : 'lamp'}
      />
    </Root>
  );
}
