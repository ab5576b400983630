import type { Puzzle, ToggleOptions } from '@lights/core';
import { ToggleBoard, type Mark, type ToggleLabels } from '@lights/react';
import { useMemo, type ReactElement } from 'react';
import { useTheme } from '../storage/settings';
import { edit } from './edits';
import { cellName, stateName } from './naming';
import { layoutOf } from './shape';
import type { Sheet } from './sheet';
import { recordingOf } from './wiring';

export type Marks = readonly (readonly [number, Mark])[];

interface EditorBoardProps {
  readonly sheet: Sheet;
  /** @default 'Your board' */
  readonly name?: string;
  /** What to show in place of the puzzle's own. The goal is left out unless it is given here. */
  readonly shows?: Pick<ToggleOptions, 'cells' | 'holes' | 'goal'>;
  readonly marks?: Marks | undefined;
  /** The cells to ring, once for each press. */
  readonly solution?: readonly number[] | undefined;
  readonly onTap?: ((cell: number) => void) | undefined;
}

/** A puzzle of the same look, in which every cell takes a tap. */
function standIn(puzzle: Puzzle, shows: EditorBoardProps['shows']): Puzzle {
  return edit(puzzle, {
    pattern: puzzle.pattern === 'hex' && !recordingOf(puzzle) ? 'hex' : 'plus',
    effects: undefined,
    buttons: undefined,
    goal: 'off',
    ...shows,
    litOnly: false,
  });
}

/** The game's own board in the player's words, but a tap means whatever the step says. */
export function EditorBoard(props: EditorBoardProps): ReactElement {
  const { sheet, name = 'Your board', shows, marks, solution, onTap } = props;
  const { puzzle, face, thing, cellNames, stateNames } = sheet;
  const layout = layoutOf(puzzle);
  // New labels draw every cell again, and each edit reads the sheet anew.
  const words = JSON.stringify([name, face, thing, cellNames, stateNames, layout, puzzle.cols]);
  const labels = useMemo((): ToggleLabels => {
    const nameState = (state: number, states: number): string => stateName(sheet, state, states);
    return {
      board: name,
      cellName: (number) => cellName(sheet, number - 1),
      state: nameState,
      direction: nameState,
    };
    // eslint-disable-next-line react-hooks/exhaustive-deps -- `words` stands for all that they read
  }, [words]);
  return (
    <ToggleBoard
      className="editor"
      theme={useTheme()}
      game={standIn(puzzle, shows)}
      numbered={layout !== 'grid'}
      preview={false}
      onPlay={onTap}
      {...{ face, labels, marks, solution }}
    />
  );
}
