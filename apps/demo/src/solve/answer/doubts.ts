import { statesOf, type Puzzle } from '@lights/core';
import { range, stops } from '@lights/core/internal';
import { solveToggle, type TaskOptions } from '@lights/react';
import { cellsOf } from '../../editor/rules/edits';
import { partsAt, recordingOf } from '../../editor/rules/press';
import { pressesOf, recordTurn, turnOf } from '../../editor/rules/wiring';
import { attempt } from '../../ui/attempt';

const TIME_MS = 3000;

/** What a press may really do to a cell: for one that stops, nothing, the opposite, or a step more or less. */
function otherTurns(puzzle: Puzzle, press: number, cell: number): number[] {
  const by = turnOf(puzzle, press, cell);
  const turns = stops(puzzle, cell)
    ? [0, -by, by - 1, by + 1]
    : range(statesOf(puzzle, cell)).map((more) => by + more);
  return [...new Set(turns)].filter((other) => other !== by);
}

/**
 * The recorded presses in which a slip at one cell could be why a puzzle has no solution. A press is
 * left out only once each such slip is proven not to help.
 */
export async function findDoubtfulPresses(
  puzzle: Puzzle,
  { signal }: TaskOptions,
): Promise<number[]> {
  if (!recordingOf(puzzle)) return [];
  const deadline = performance.now() + TIME_MS;

  async function isDoubtful(press: number): Promise<boolean> {
    const { when, cycles, set } = partsAt(puzzle, press);
    // These can be wrong in too many ways to try.
    if (when.length || cycles.length || set.length) return true;
    for (const cell of cellsOf(puzzle)) {
      for (const by of otherTurns(puzzle, press, cell)) {
        const timeMs = deadline - performance.now();
        if (timeMs < 1) return true;
        const mended = attempt(() => recordTurn(puzzle, press, cell, by)).value;
        const answer = mended && (await solveToggle(mended, { signal, timeMs, minimize: false }));
        if (answer && answer.solvable !== false) return true;
      }
    }
    return false;
  }

  const doubtful = [];
  for (const press of pressesOf(puzzle)) if (await isDoubtful(press)) doubtful.push(press);
  return doubtful;
}
