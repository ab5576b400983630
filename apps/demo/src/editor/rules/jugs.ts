import { create, statesOf, type Press, type Puzzle } from '@lights/core';
import { range } from '@lights/core/internal';
import { picturesOf, type Picture } from './edits';
import { unpack } from './press';

/** All the rules of a puzzle of jugs. Any jug can be poured into any other. */
export interface Jugs {
  readonly sizes: readonly number[];
  readonly canFill: boolean;
  readonly canEmpty: boolean;
}

export function jugsOf(puzzle: Puzzle): Jugs {
  const levels = (puzzle.buttons ?? []).flatMap((press) => unpack(press).set);
  return {
    sizes: puzzle.cells.map((_, jug) => statesOf(puzzle, jug) - 1),
    canFill: levels.some(([, level]) => level > 0),
    canEmpty: levels.some(([, level]) => level === 0),
  };
}

function pressesOf({ sizes, canFill, canEmpty }: Jugs): Press[] {
  const jugs = range(sizes.length);
  const pour = (from: number, to: number): Press => ({ add: [[from, -1], to], repeat: true });
  return [
    ...(canFill ? jugs : []).map((jug): Press => ({ set: [[jug, sizes[jug]]] })),
    ...(canEmpty ? jugs : []).map((jug): Press => ({ set: [[jug, 0]] })),
    ...jugs.flatMap((from) => jugs.filter((to) => to !== from).map((to) => pour(from, to))),
  ];
}

/** The puzzle of these jugs. It keeps the levels and the goals of an earlier one, as far as they fit. */
export function jugPuzzle(jugs: Jugs, earlier?: Puzzle): Puzzle {
  const { sizes } = jugs;
  const fit = (picture: Picture): Picture =>
    sizes.map((size, jug) => {
      const level = picture[jug] ?? null;
      return level === null ? null : Math.min(level, size);
    });
  return create({
    rows: 1,
    cols: sizes.length,
    states: sizes.map((size) => size + 1),
    ends: 'stop',
    buttons: pressesOf(jugs),
    cells: fit(earlier?.cells ?? []).map((level) => level ?? 0),
    goal: (earlier ? picturesOf(earlier) : [[]]).map(fit),
    forbidden: earlier?.forbidden?.map(fit),
  });
}
