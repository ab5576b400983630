import { statesOf } from '@lights/core';
import { stops } from '@lights/core/internal';
import { count } from '../../ui/words';
import { letterOf } from '../board/SwapBoards';
import { cellName, cellState, listOf, wayOf } from '../naming';

import { partsAt } from '../rules/press';
import { turnsOf } from '../rules/wiring';
import type { Sheet } from '../sheet';

const MAX_TOLD = 7;

/** What is recorded for a press, in the player's words. */
export function describePress(sheet: Sheet, move: number): string {
  const { puzzle } = sheet;
  const { cycles, set } = partsAt(puzzle, move);
  const told = [
    ...turnsOf(puzzle, move).map(([cell, by]) =>
      statesOf(puzzle, cell) > 2 || stops(puzzle, cell)
        ? `${cellName(sheet, cell)} (${count(Math.abs(by), 'step')} ${wayOf(sheet, by)})`
        : cellName(sheet, cell),
    ),
    ...cycles.map((cycle) => [...cycle, cycle[0]].map((cell) => letterOf(sheet, cell)).join(' → ')),
    ...set.map(
      ([cell, state]) => `${cellName(sheet, cell)} ends up ${cellState(sheet, cell, state)}`,
    ),
  ];
  if (!told.length) return 'Nothing recorded yet.';
  return `Recorded: ${told.length > MAX_TOLD ? `${told.length} change` : listOf(told)}.`;
}
