import type { Puzzle, ToggleOptions } from '@lights/core';
import { ToggleBoard, type Mark, type ToggleBoardProps } from '@lights/react';
import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { useTheme } from '../../storage/settings';
import { edit } from '../rules/edits';
import { looksOf } from '../looks';
import { layoutOf } from '../rules/shape';
import type { Sheet } from '../sheet';
import { recordingOf } from '../rules/press';

export type Marks = readonly (readonly [number, Mark])[];

export const PRESSED = { 'data-pressed': true, 'aria-description': 'the pressed one' };

export interface EditorBoardProps {
  readonly sheet: Sheet;
  /** @default 'Your board' */
  readonly name?: string;
  /** What to show in place of the puzzle's own. The goal is left out unless it is given here. */
  readonly shows?: Pick<ToggleOptions, 'cells' | 'holes' | 'goal'>;
  readonly renderCell?: ToggleBoardProps['renderCell'];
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
    ends: undefined,
    reversible: undefined,
    forbidden: undefined,
    goal: 'off',
    ...shows,
    litOnly: false,
  });
}

/** Scrolls a large board, and never the page, to the cell to press. */
function showPressed(root: HTMLElement | null): void {
  const cell = root?.querySelector('[data-pressed]');
  const board = cell?.closest('.lights-board');
  if (!cell || !board) return;
  const [inner, outer] = [cell, board].map((element) => element.getBoundingClientRect());
  const isAcross = inner.left >= outer.left && inner.right <= outer.right;
  if (isAcross && inner.top >= outer.top && inner.bottom <= outer.bottom) return;
  board.scrollBy(
    inner.left - outer.left - outer.width / 2,
    inner.top - outer.top - outer.height / 2,
  );
}

/** The game's own board in the player's words, but a tap means whatever the step says. */
export function EditorBoard(props: EditorBoardProps): ReactElement {
  const { sheet, name = 'Your board', shows, marks, solution, renderCell, onTap } = props;
  const { puzzle, face, thing, cellNames, stateNames } = sheet;
  const layout = layoutOf(puzzle);
  // New labels draw every cell again, and each edit reads the sheet anew.
  const words = JSON.stringify([name, face, thing, cellNames, stateNames, layout, puzzle.cols]);
  const looks = useMemo(() => {
    const own = looksOf(sheet);
    return { ...own, labels: { ...own.labels, board: name } };
    // eslint-disable-next-line react-hooks/exhaustive-deps -- `words` stands for all that they read
  }, [words]);

  const root = useRef<HTMLDivElement>(null);
  const pressed = marks?.find(([, mark]) => 'data-pressed' in mark)?.[0];
  useEffect(() => showPressed(root.current), [pressed]);

  return (
    <ToggleBoard
      ref={root}
      className="editor"
      theme={useTheme()}
      game={standIn(puzzle, shows)}
      preview={false}
      onPlay={onTap}
      {...{ ...looks, marks, solution, renderCell }}
    />
  );
}
