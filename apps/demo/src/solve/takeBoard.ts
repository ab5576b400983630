import { encode, statesOf, type Puzzle } from '@lights/core';
import { isMechanism } from '@lights/core/internal';
import { shift } from '../picture/sketch';
import { keepAccount, useAccount } from '../ui/accounts';
import { attempt } from '../ui/attempt';
import type { Account } from '../ui/WhatWasRead';
import type { Desk } from '../editor/desk';
import { edit, mostStates } from '../editor/rules/edits';
import { describeShape } from '../editor/naming';
import { QUESTIONS, sheetOf } from '../editor/sheet';
import { recordingOf } from '../editor/rules/press';

/** The board under the earlier puzzle's rules, as far as they fit its size. */
export function underRulesOf(earlier: Puzzle, board: Puzzle): Puzzle {
  const { rows, cols, pattern, wrap, litOnly, goal, ends, reversible } = earlier;
  const states = mostStates(board) > mostStates(earlier) ? board.states : earlier.states;
  if (rows === board.rows && cols === board.cols) {
    const holes = [...earlier.holes, ...board.holes];
    return edit(earlier, { states, holes, cells: board.cells });
  }
  if (recordingOf(earlier) || earlier.positions) return board;
  return edit(board, {
    states,
    pattern,
    wrap,
    litOnly,
    ends: Array.isArray(ends) ? undefined : ends,
    reversible,
    goal: Array.isArray(goal) ? 'off' : goal,
  });
}

/**
 * Where a whole board comes in from outside. It inherits nothing: the page says what it read, shows
 * the answer, and only offers the earlier rules. Throws if the board is too large.
 */
export function takeBoard(desk: Desk, board: Puzzle, account?: Partial<Account>): void {
  const earlier = desk.sheet;
  const hasOwnPresses = recordingOf(board) || isMechanism(board);
  const hasOwnRules = hasOwnPresses || board.pattern !== 'plus' || board.goal !== 'off';
  const kept = hasOwnRules ? board : attempt(() => underRulesOf(earlier.puzzle, board)).value;
  const offer =
    kept && encode(kept) !== encode(board)
      ? {
          label: 'Use my earlier rules',
          take: () =>
            desk.change(
              () => kept,
              { step: 'answer' },
              {
                text: `Read ${describeShape(kept)}, under your earlier rules.`,
              },
            ),
        }
      : undefined;
  // A grid of numbers does not say whether they come round, even with its pattern or its goal.
  const unasked = hasOwnPresses ? [] : [...QUESTIONS];
  const told = { text: `Read ${describeShape(board)}.`, ...account };
  desk.replace(sheetOf(board, { unasked }), { ...told, offer });
  keepAccount(keyOf(board), told);
}

/** A doubt is about the cells, whatever rules the player goes on to give them. */
const keyOf = ({ cols, cells }: Puzzle): string => `${cols}:${cells.join()}`;

/** Keeps the doubts of a reading beside its answer, for as long as the board is the one that was read. */
export function useDoubts(desk: Desk): Desk {
  const { puzzle, step } = desk.sheet;
  const account = useAccount(step === 'answer' ? keyOf(puzzle) : undefined);
  if (desk.notice || !account?.doubts?.length) return desk;
  function swap(): void {
    const cells = shift(puzzle.cells, (cell) => statesOf(puzzle, cell));
    const swapped = edit(puzzle, { cells });
    desk.change(() => swapped, { step });
    keepAccount(keyOf(swapped), account as Account);
  }
  return { ...desk, notice: { ...account, swap } };
}
