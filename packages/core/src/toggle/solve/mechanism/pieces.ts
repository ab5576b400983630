import type { Field, Machine } from '../ordered/machine';

/** For moves that only carry states about: whether each goal lacks a state among cells that trade theirs. */
export function lacksPieces({ fields, moves, goals }: Machine, cells: number[]): boolean {
  const leaders = new Map<Field, Field>();
  const leaderOf = (field: Field): Field => {
    const next = leaders.get(field);
    if (!next) return field;
    const leader = leaderOf(next);
    leaders.set(field, leader);
    return leader;
  };
  for (const cycle of moves.flatMap(({ cycles }) => cycles)) {
    for (const field of cycle) {
      if (leaderOf(field) !== leaderOf(cycle[0])) leaders.set(leaderOf(field), leaderOf(cycle[0]));
    }
  }
  const groups = fields.map((field) => fields.indexOf(leaderOf(field)));
  return goals.every((goal) => {
    const spare = new Map<string, number>();
    const count = (cell: number, state: number | null, change: number): void => {
      const key = `${groups[cell]} ${state}`;
      if (state !== null) spare.set(key, (spare.get(key) ?? 0) + change);
    };
    cells.forEach((state, cell) => count(cell, state, 1));
    goal.forEach((state, cell) => count(cell, state, -1));
    return [...spare.values()].some((left) => left < 0);
  });
}
