import { modulo, range } from '../../grid';
import { isHole, touched } from '../patterns';
import type { Puzzle } from '../types';
import type { Judge, Spend } from './par';

/** The entries of a vector that are not 0. */
type Row = Map<number, number>;

const MAX_SHIFTS = 2e6;

/**
 * Judges that keep the length of every rival: a solution that differs by presses that leave a won
 * board won. Where rivals are too many, the cells are dealt into parts by row and column modulo 2
 * or 3. Each part sees far fewer, and a solution that is shortest in each is shortest.
 */
export function rivalJudges(puzzle: Puzzle, useful: number[], spend: Spend): () => Judge {
  const { rows, cols, states } = puzzle;
  const size = rows * cols;
  // A row holds a press and, from `size` on, its effect. Pivots before `size` have no effect.
  const toRow = (cells: readonly number[], ...presses: number[]): Row =>
    new Map([...presses, ...cells.map((cell) => size + cell)].map((at) => [at, 1]));
  const presses = useful.map((cell) => toRow(touched(puzzle, cell), cell));
  if (puzzle.goal === 'same')
    presses.push(toRow(range(size).filter((cell) => !isHole(puzzle, cell))));
  const quiet = pivotsOf(presses, states, spend).filter(([at]) => at < size);

  for (let stride = 1; ; stride++) {
    if (stride > 3) spend(Infinity);
    const partOf = (cell: number): number =>
      (Math.floor(cell / cols) % stride) * stride + ((cell % cols) % stride);
    const parts = range(stride * stride).map((part) =>
      pivotsOf(
        quiet.map(([, row]) => new Map([...row].filter(([cell]) => partOf(cell) === part))),
        states,
        spend,
      ),
    );
    const tooMany = parts.some(
      (pivots) =>
        pivots.reduce((count, [at, row]) => (count * states) / row.get(at)!, size) > MAX_SHIFTS,
    );
    if (tooMany) continue;

    // For each part and rival: how many more presses it takes there than the dealt solution.
    const firstLeads = parts.map((): number[] => []);
    // For each cell and rival: what it adds to that cell's presses.
    const shifts = range(size).map((cell) => {
      const list = [0];
      for (const [at, row] of parts[partOf(cell)]) {
        const step = row.get(cell) ?? 0;
        const count = (list.length * states) / row.get(at)!;
        for (let rival = 0; list.length < count; rival++) list.push((list[rival] + step) % states);
      }
      const leads = firstLeads[partOf(cell)];
      list.forEach((shift, rival) => (leads[rival] = (leads[rival] ?? 0) + shift));
      return list;
    });
    return () => {
      const leads = [...firstLeads];
      const counts = shifts.map(() => 0);
      return (cell) => {
        // A rival whose count comes round to 0 loses `states` presses against the solution.
        const next = leads[partOf(cell)].map((lead, rival) =>
          (counts[cell] + shifts[cell][rival] + 1) % states ? lead : lead - states,
        );
        spend(next.length * 8);
        if (next.some((lead) => lead < 0)) return false;
        leads[partOf(cell)] = next;
        counts[cell]++;
        return true;
      };
    };
  }
}

/**
 * The Howell form of sparse rows, as each pivot's last place and its row. This is the solver's
 * `Echelon` without the packing, which would cost more bytes than a page's first load can spare.
 */
function pivotsOf(rows: Row[], states: number, spend: Spend): [number, Row][] {
  const pivots = new Map<number, Row>();
  for (let row of rows) {
    for (let at = Math.max(...row.keys()); row.size; row.has(at) || at--) {
      spend(4);
      if (!row.has(at)) continue;
      const pivot = pivots.get(at) ?? new Map([[at, states]]);
      const times = Math.floor(row.get(at)! / pivot.get(at)!);
      if (times) {
        spend(pivot.size * 8);
        pivot.forEach((value, place) => {
          const rest = modulo((row.get(place) ?? 0) - times * value, states);
          if (rest) row.set(place, rest);
          else row.delete(place);
        });
      } else {
        pivots.set(at, row);
        row = pivot;
      }
    }
  }
  return [...pivots];
}
