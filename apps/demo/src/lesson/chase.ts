import { create, play, status, type Puzzle } from '@lights/core';
import { range } from '@lights/core/internal';

export const SIDE = 5;
/** Its board needs all three phases, and few presses. */
export const LESSON_SEED = 'lesson-37';
export const PHASES = ['chase', 'top', 'finish'] as const;

/** Presses in one row, which may come in any order. */
export interface Stage {
  readonly phase: (typeof PHASES)[number];
  readonly cells: readonly number[];
}

const pressAll = (puzzle: Puzzle, cells: readonly number[]): Puzzle =>
  cells.reduce((board, cell) => play(board, cell), puzzle);

/** Presses under each lit cell, row after row, until only the bottom row can be lit. */
function chase(start: Puzzle): { rows: number[][]; end: Puzzle } {
  let end = start;
  const rows = range(SIDE - 1).map((row) => {
    const under = range(SIDE)
      .filter((col) => end.cells[row * SIDE + col])
      .map((col) => (row + 1) * SIDE + col);
    end = pressAll(end, under);
    return under;
  });
  return { rows, end };
}

/** The fewest presses in the top row after which one more chase clears the board. */
function topPresses(chased: Puzzle): number[] | undefined {
  return range(2 ** SIDE)
    .map((bits) => range(SIDE).filter((col) => (bits >> col) & 1))
    .sort((a, b) => a.length - b.length)
    .find((top) => status(chase(pressAll(chased, top)).end) === 'won');
}

export function planOf(start: Puzzle): Stage[] {
  const first = chase(start);
  const top = topPresses(first.end) ?? [];
  const second = chase(pressAll(first.end, top));
  return [
    ...first.rows.map((cells): Stage => ({ phase: 'chase', cells })),
    { phase: 'top', cells: top },
    ...second.rows.map((cells): Stage => ({ phase: 'finish', cells })),
  ];
}

/** What is left of the stage that `moves` have reached, or nothing at the plan's end. */
export function stageAfter(plan: readonly Stage[], moves: readonly number[]): Stage | undefined {
  let done = 0;
  for (const { phase, cells } of plan) {
    const played = moves.slice(done, (done += cells.length));
    const left = cells.filter((cell) => !played.includes(cell));
    if (left.length) return { phase, cells: left };
  }
}

/** Each bottom row that a chase can leave, with the top-row presses that answer it. */
export function answerTable(): { bottom: number[]; top: number[] }[] {
  return range(2 ** SIDE).flatMap((bits) => {
    const bottom = range(SIDE).map((col) => (bits >> col) & 1);
    const cells = [...Array<number>(SIDE * (SIDE - 1)).fill(0), ...bottom];
    const top = topPresses(create({ preset: 'classic', cells }));
    return top?.length ? [{ bottom, top }] : [];
  });
}
