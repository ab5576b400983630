import { changes, play, statesOf, type Puzzle } from '@lights/core';
import { equal, isMechanism } from '@lights/core/internal';
import type { LabelSource } from '../labels/phrase';
import { resolve } from '../labels/useLabels';
import type { TaskOptions } from '../solving/useAnswer';
import { REMARKS, type Remarks } from './remarks';
import { findSolution } from './solutions';
import type { ToggleController } from './useTogglePuzzle';

export interface Occasion {
  readonly controller: ToggleController;
  readonly remarks?: Partial<Remarks> | undefined;
  readonly source: LabelSource;
  /** The remarks made so far, oldest first. The owner keeps it, as `Remark` comes and goes. */
  readonly said: string[];
}

/** How many moves back a return to an earlier board is noticed. */
const MEMORY = 64;
/** How long a remark waits for the solver. */
const PATIENCE_MS = 700;

/** Picks the remark of the right kind that has gone unsaid the longest, and adds it to `said`. */
export async function remarkOn(
  { controller, remarks, source, said }: Occasion,
  options: TaskOptions<unknown>,
): Promise<string | undefined> {
  const { game: after, start, moves, last } = controller;
  const { before } = last as NonNullable<typeof last>;
  const lists = resolve(REMARKS, { ...source, labels: { ...source.labels, ...remarks } });
  const kind = (isMechanism(after) ? wasSeen(start, moves, after) : cancelOut(after, moves))
    ? 'back'
    : await compare(before, after, { ...options, timeMs: PATIENCE_MS, background: true });
  if (options.signal?.aborted) throw options.signal.reason;
  const choices = lists[kind];
  const fresh = choices.filter((remark) => !said.includes(remark));
  const remark = fresh.length
    ? fresh[Math.floor(Math.random() * fresh.length)]
    : said.find((old) => choices.includes(old));
  if (remark === undefined) return;
  if (!fresh.length) said.splice(said.indexOf(remark), 1);
  said.push(remark);
  return remark;
}

/** What a mechanism's press did depends on the board that it met, so its game is played again. */
function wasSeen(start: Puzzle, moves: readonly number[], now: Puzzle): boolean {
  let board = start;
  return moves.some((move, at) => {
    const isSame = at >= moves.length - MEMORY && equal(board.cells, now.cells);
    board = play(board, move);
    return isSame;
  });
}

/** Whether the last few presses cancel out. */
function cancelOut(puzzle: Puzzle, moves: readonly number[]): boolean {
  const moved = new Map<number, number>();
  return moves
    .slice(-MEMORY)
    .reverse()
    .some((move) => {
      for (const [cell, by] of changes(puzzle, move)) {
        const total = ((moved.get(cell) ?? 0) + by) % statesOf(puzzle, cell);
        if (total) moved.set(cell, total);
        else moved.delete(cell);
      }
      return !moved.size;
    });
}

async function compare(
  before: Puzzle,
  after: Puzzle,
  options: TaskOptions<unknown>,
): Promise<keyof Remarks> {
  const was = await findSolution(before, options);
  // Without a proven distance, "closer" would be a guess.
  if (!was.solvable || !was.optimal) return 'neutral';
  const now = await findSolution(after, options);
  if (now.solvable === false) return 'further';
  if (!now.solvable || !now.optimal) return 'neutral';
  const gain = was.moves.length - now.moves.length;
  return gain > 0 ? 'closer' : gain < 0 ? 'further' : 'neutral';
}
