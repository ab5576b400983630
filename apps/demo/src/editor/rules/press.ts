import type { Effect, Press, PressParts, Puzzle } from '@lights/core';

/** A press as it was recorded, with all its parts, so that an edit need not ask which form it has. */
export interface Parts extends PressParts {
  readonly add: [cell: number, by: number][];
}

const pairOf = (effect: Effect): [number, number] =>
  typeof effect === 'number' ? [effect, 1] : effect;

export function unpack(press: Press = []): Parts {
  const parts = Array.isArray(press) ? { add: press } : press;
  const { when = [], add = [], repeat = false, cycles = [], set = [] } = parts;
  return { when, add: add.map(pairOf), repeat, cycles, set };
}

/** Leaves out what an edit has made pointless, such as a cycle of one cell. */
export function pack({ when, add, repeat, cycles, set }: Parts): Press {
  const moved = add.filter(([, by]) => by);
  const rest = {
    ...(when.length > 0 && { when }),
    ...(repeat && moved.length > 0 && { repeat }),
    ...(cycles.some(isCycle) && { cycles: cycles.filter(isCycle) }),
    ...(set.length > 0 && { set }),
  };
  if (!Object.keys(rest).length) return moved;
  return moved.length ? { add: moved, ...rest } : rest;
}

const isCycle = (cells: number[]): boolean => cells.length > 1;

export const recordingOf = ({ buttons, effects }: Puzzle): Press[] | undefined =>
  buttons ?? effects;

export const partsAt = (puzzle: Puzzle, move: number): Parts => unpack(recordingOf(puzzle)?.[move]);

export function isBlank(press: Press): boolean {
  const { add, cycles, set } = unpack(press);
  return !add.length && !cycles.length && !set.length;
}

/** The press on other cells. It forgets those for which `place` gives none. */
export function placePress(press: Press, place: (cell: number) => number | undefined): Press {
  const { when, add, repeat, cycles, set } = unpack(press);
  const placed = <Value>(pairs: [number, Value][]): [number, Value][] =>
    pairs.flatMap(([old, value]): [number, Value][] => {
      const cell = place(old);
      return cell === undefined ? [] : [[cell, value]];
    });
  return pack({
    when: placed(when),
    add: placed(add),
    repeat,
    cycles: cycles.map((cycle) => cycle.flatMap((cell) => place(cell) ?? [])),
    set: placed(set),
  });
}

/** The press for cells that have fewer states now. */
export function fitPress(press: Press, fit: (state: number, cell: number) => number): Press {
  const parts = unpack(press);
  return pack({
    ...parts,
    when: parts.when.map(([cell, states]) => [
      cell,
      [...new Set(states.map((state) => fit(state, cell)))],
    ]),
    set: parts.set.map(([cell, state]) => [cell, fit(state, cell)]),
  });
}

/** The pairs with another value for one cell, or without that cell. */
export function withPair<Value>(
  pairs: [number, Value][],
  cell: number,
  value: Value | null,
): [number, Value][] {
  const others = pairs.filter(([other]) => other !== cell);
  if (value === null) return others;
  return [...others, [cell, value] as [number, Value]].sort(([one], [other]) => one - other);
}
