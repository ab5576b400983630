import { range } from '../../base/grid';
import { Echelon } from '../solve/algebra/echelon';
import { UNHURRIED, type Pace } from '../../base/pace';
import { vectorFor, type Vector } from '../solve/algebra/vector';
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
  const { modulus, periods, pressCount } = rivalry.model.equations;
  let groups: Group[] | undefined;
  for (const stride of STRIDES) groups ??= groupCells(rivalry, stride);
  if (!groups) return undefined;

  const groupOf = new Uint8Array(pressCount);
  const placeOf = new Int32Array(pressCount);
  const shiftsOf = groups.map((group) => listShifts(group, periods));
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
    const counts = vectorFor(modulus, pressCount);
    return (cell) => {
      const period = periods[cell];
      if (period === 1) return false;
      const leads = allLeads[groupOf[cell]];
      const shifts = shiftsOf[groupOf[cell]];
      const place = placeOf[cell];
      // A rival whose count comes round to 0 gains `period` presses on the solution.
      const gaining = period - 1 - counts[cell];
      for (let rival = 0; rival < leads.length; rival++) {
        if (leads[rival] >= period || shifts[place + rival] !== gaining) continue;
        // Not the steps really taken, which depend on the order of the generators.
        pace(30 + leads.length / 4);
        return false;
      }
      for (let rival = 0; rival < leads.length; rival++) {
        leads[rival] -= period & (((shifts[place + rival] ^ gaining) - 1) >> 31);
      }
      counts[cell]++;
      pace(30 + 2 * leads.length);
      return true;
    };
  };
  return { exact: groups.length === 1, newJudge };
}

function groupCells({ model, generators }: Rivalry, stride: number): Group[] | undefined {
  const { lanes } = model;
  const { modulus, periods, pressCount, layout } = model.equations;
  const lists = range(stride * stride).map((): number[] => []);
  for (let cell = 0; cell < pressCount; cell++) {
    if (periods[cell] > 1) lists[layout.classOf(cell, stride)].push(cell);
  }
  const groups: Group[] = [];
  for (const list of lists) {
    const cells = Int32Array.from(list);
    const echelon = new Echelon(lanes, cells.length);
    let rivalCount = 1;
    for (const generator of generators) {
      const stretched = generator.map((count, press) => count * (modulus / periods[press]));
      echelon.insert(lanes.pack(stretched, cells), UNHURRIED);
      rivalCount = echelon.places().reduce((count, at) => count * echelon.order(at), 1);
      if (rivalCount * pressCount > MAX_SHIFTS) return undefined;
    }
    groups.push({ cells, echelon, rivalCount });
  }
  return groups;
}

/** For each cell and then each rival: what that rival adds to the dealt count of that cell. */
function listShifts({ cells, echelon, rivalCount }: Group, periods: Vector): Vector {
  const { lanes } = echelon;
  const shifts = vectorFor(lanes.modulus, cells.length * rivalCount);
  let listed = 1;
  for (const [lead, pivot] of echelon.pivots) {
    const added = listed * (echelon.order(lead) - 1);
    for (let at = 0; at < cells.length; at++) {
      const period = periods[cells[at]];
      const step = (lanes.get(pivot, at) * period) / lanes.modulus;
      for (let from = at * rivalCount, end = from + added; from < end; from++) {
        shifts[from + listed] = (shifts[from] + step) % period;
      }
    }
    listed += added;
  }
  return shifts;
}
