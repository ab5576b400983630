import { range } from '../../grid';
import { Echelon } from '../solver/echelon';
import { isIdle } from '../solver/graph';
import { UNHURRIED, type Pace } from '../solver/pace';
import type { Rivalry } from './rivalry';
import type { Judge } from './walker';

/** Some cells, and the rivals that can be told apart on them. */
interface Group {
  readonly cells: Int32Array;
  readonly echelon: Echelon;
  readonly rivalCount: number;
}

export interface RivalJudges {
  /** False where cells are grouped: a judge may then refuse a press that would have done. */
  readonly exact: boolean;
  newJudge(pace: Pace): Judge;
}

const MAX_SHIFTS = 2e6;
const STRIDES = [1, 2, 3];

/**
 * Judges that keep the length of every rival. Where rivals are too many, the cells are grouped by
 * row and column modulo 2 or 3. Each group sees far fewer, and a solution that is shortest in each
 * is shortest. Gives `undefined` where they are too many even then.
 */
export function rivalJudges(rivalry: Rivalry): RivalJudges | undefined {
  const { graph, lanes } = rivalry.system;
  const { states } = lanes;
  let groups: Group[] | undefined;
  for (const stride of STRIDES) groups ??= groupCells(rivalry, stride);
  if (!groups) return undefined;

  const groupOf = new Uint8Array(graph.size);
  const placeOf = new Int32Array(graph.size);
  const shiftsOf = groups.map(listShifts);
  // For each group and rival: how many more presses it takes there than the dealt solution.
  const firstLeads = groups.map(({ cells, rivalCount }, group) => {
    const leads = new Int32Array(rivalCount);
    cells.forEach((cell, at) => {
      groupOf[cell] = group;
      const place = (placeOf[cell] = at * rivalCount);
      for (let rival = 0; rival < rivalCount; rival++)
        leads[rival] += shiftsOf[group][place + rival];
    });
    return leads;
  });

  const newJudge = (pace: Pace): Judge => {
    const allLeads = firstLeads.map((leads) => leads.slice());
    const counts = new Uint8Array(graph.size);
    return (cell) => {
      const leads = allLeads[groupOf[cell]];
      const shifts = shiftsOf[groupOf[cell]];
      const place = placeOf[cell];
      // A rival whose count comes round to 0 gains `states` presses on the solution.
      const gaining = states - 1 - counts[cell];
      for (let rival = 0; rival < leads.length; rival++) {
        if (leads[rival] >= states || shifts[place + rival] !== gaining) continue;
        // Not the steps really taken, which depend on the order of the generators.
        pace(30 + leads.length / 4);
        return false;
      }
      for (let rival = 0; rival < leads.length; rival++) {
        leads[rival] -= states & (((shifts[place + rival] ^ gaining) - 1) >> 31);
      }
      counts[cell]++;
      pace(30 + 2 * leads.length);
      return true;
    };
  };
  return { exact: groups.length === 1, newJudge };
}

function groupCells({ system, generators }: Rivalry, stride: number): Group[] | undefined {
  const { graph, lanes, wiring } = system;
  const lists = range(stride * stride).map((): number[] => []);
  for (let cell = 0; cell < graph.size; cell++) {
    const row = Math.floor(cell / wiring.cols);
    const col = cell % wiring.cols;
    if (!isIdle(graph, cell)) lists[(row % stride) * stride + (col % stride)].push(cell);
  }
  const groups: Group[] = [];
  for (const list of lists) {
    const cells = Int32Array.from(list);
    const echelon = new Echelon(lanes, cells.length);
    let rivalCount = 1;
    for (const generator of generators) {
      echelon.insert(lanes.pack(generator, cells), UNHURRIED);
      rivalCount = echelon.places().reduce((count, at) => count * echelon.order(at), 1);
      if (rivalCount * graph.size > MAX_SHIFTS) return undefined;
    }
    groups.push({ cells, echelon, rivalCount });
  }
  return groups;
}

/** For each cell and then each rival: what that rival adds to the dealt count of that cell. */
function listShifts({ cells, echelon, rivalCount }: Group): Uint8Array {
  const { lanes } = echelon;
  const shifts = new Uint8Array(cells.length * rivalCount);
  let listed = 1;
  for (const [lead, pivot] of echelon.pivots) {
    const added = listed * (echelon.order(lead) - 1);
    for (let at = 0; at < cells.length; at++) {
      const step = lanes.get(pivot, at);
      for (let from = at * rivalCount, end = from + added; from < end; from++) {
        shifts[from + listed] = (shifts[from] + step) % lanes.states;
      }
    }
    listed += added;
  }
  return shifts;
}
