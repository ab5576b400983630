import { neighbours, range, type Size } from '../../base/grid';
import { stepsOf } from './patterns';
import type { PresetName, ToggleOptions, Wiring } from '../types';

const square = (rows: number, more?: ToggleOptions): ToggleOptions => ({
  rows,
  cols: rows,
  goal: 'off',
  ...more,
});

/** A band of four faces, with one more above and one below the second. */
function cube(): ToggleOptions {
  const net = { rows: 9, cols: 12 };
  const cells = range(108);
  const effects = cells.map((cell) => neighbours(net, cell, stepsOf('plus', 0)));
  // The seven edges that were cut to lay the cube flat: the first cell of each side, and its step.
  for (const [from, fromStep, to, toStep] of [
    [3, 12, 36, 1],
    [5, 12, 44, -1],
    [3, 1, 47, -1],
    [36, 12, 47, 12],
    [99, -12, 60, 1],
    [101, -12, 68, -1],
    [99, 1, 71, -1],
  ]) {
    for (const along of range(3)) {
      effects[from + fromStep * along].push(to + toStep * along);
      effects[to + toStep * along].push(from + fromStep * along);
    }
  }
  return square(9, { cols: 12, holes: cells.filter(isBesideNet), effects });
}

function isBesideNet(cell: number): boolean {
  return (cell < 36 || cell > 71) && (cell % 12 < 3 || cell % 12 > 5);
}

export function fitsCube({ rows, cols }: Size): boolean {
  return rows === 9 && cols === 12;
}

/** `effects` on the cube's net are drawn as a cube, also where a code or a save does not say so. */
export function impliedPositions(wiring: Wiring): 'cube' | undefined {
  const { holes, effects } = wiring;
  const isNet = fitsCube(wiring) && holes.length === 54 && holes.every(isBesideNet);
  return effects && isNet ? 'cube' : undefined;
}

// Functions, so that no work is done until a preset is used.
export const RECIPES: Record<PresetName, () => ToggleOptions> = {
  classic: () => square(5),
  mini: () => square(4, { wrap: true }),
  tricolor: () => square(5, { states: 3 }),
  deluxe: () => square(6, { pattern: 'x' }),
  knight: () => square(5, { pattern: 'knight', goal: 'on' }),
  lines: () => square(7, { pattern: 'lines', states: 4 }),
  merlin: () =>
    square(3, {
      effects: '0134 012 1245 036 13457 258 3467 678 4578'
        .split(' ')
        .map((keys) => [...keys].map(Number)),
      goal: [1, 1, 1, 1, 0, 1, 1, 1, 1],
    }),
  cube,
  hex: () => square(7, { pattern: 'hex', holes: [0, 1, 6, 7, 13, 14, 28, 35, 41, 42, 43, 48] }),
  litOnly: () => square(5, { litOnly: true }),
};

/** The name of every preset, as for a menu. {@link PresetName} describes each. */
export const PRESETS = /* @__PURE__ */ Object.keys(RECIPES) as readonly PresetName[];
