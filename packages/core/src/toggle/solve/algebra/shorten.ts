import { bestBelow, type Best } from './best';
import { branch } from './branch';
import { both, inTime, paceFor, type Pace } from '../../../base/pace';
import { quietSetsOf, type Part } from './quiet';
import { cosetsOf, meetInCosets } from './split/cosets';
import { findPresses, type System } from './system';
import { pick, total, type Vector } from './vector';
import { walkThrough } from './walkthrough';
import { tryWindows } from './windows';

/** The best way found to one won board. */
export interface Route {
  /** What its presses clear. */
  readonly errors: Vector;
  /** How often to make each press. */
  readonly presses: Vector;
  length: number;
  /** No way to that board is shorter. */
  floor: number;
}

/** One route's presses in one part. */
interface Job {
  readonly part: Part;
  presses: Vector;
  floor: number;
  take(better: Vector): void;
}

/** A part with no more quiet sets than this is always searched to the end. */
export const FEW_SETS = 2 ** 20;
/** Past this many, a split takes long enough that the windows are worth a try before it. */
const MANY_SETS = 2 ** 33;
/** For a search that is worth a try, but may never end. */
const MAX_TRIAL_STEPS = 100_000_000;

/** A first route that clears `errors`, if there is any. */
export function routeTo(system: System, errors: Vector): Route | undefined {
  const presses = findPresses(system, errors);
  if (!presses) return undefined;
  const length = total(presses);
  const floor = system.quietPlaces.length ? countingFloor(system, errors) : length;
  return { errors, presses, length, floor };
}

/** Each press brings only so many cells one state nearer or, with `amounts`, all the way. */
export function countingFloor({ equations }: System, errors: Vector): number {
  const { modulus, amounts, widest } = equations;
  let advances = 0;
  for (let cell = 0; cell < errors.length; cell++) {
    advances += (amounts ? 1 : modulus - errors[cell]) & (-errors[cell] >> 31);
  }
  return advances && Math.ceil(advances / widest);
}

export function shortestOf(routes: Route[]): Route {
  return routes.reduce((best, route) => (route.length < best.length ? route : best));
}

/** No solution at all is shorter than this. */
export function floorOf(routes: Route[]): number {
  return routes.reduce((floor, route) => Math.min(floor, route.floor), Infinity);
}

/** Hands `best` every solution of a part that it asks for. Gives false if some were out of reach. */
export function searchPart(part: Part, start: Vector, best: Best, pace: Pace): boolean {
  const cosets = cosetsOf(part, pace);
  if (cosets?.split.slow) {
    // Where quiet sets are small, branching may be done long before a slow split's first table.
    const briefly = both(pace, paceFor(MAX_TRIAL_STEPS));
    if (inTime(() => branch(part, start, best, briefly))) return true;
  }
  if (cosets) return meetInCosets(cosets, part, start, best, pace);
  if (part.even) return branch(part, start, best, pace);
  walkThrough(part, start, best, pace);
  return true;
}

/**
 * Shortens the routes in place, and raises their floors, until the best is proven or `pace` stops
 * it. Without `openEnded`, it leaves out the searches that might not end in any useful time.
 */
export function shorten(
  system: System,
  routes: Route[],
  pace: Pace,
  openEnded: boolean,
  onBetter?: () => void,
): void {
  const isOpen = (route: Route): boolean => route.floor < shortestOf(routes).length;
  if (!routes.some(isOpen)) return;
  inTime(() => {
    const { parts, complete } = quietSetsOf(system, pace);
    const later: (() => void)[] = [];
    for (const route of routes) {
      if (!isOpen(route)) continue;
      // The presses outside all parts are settled, and each part adds its own floor.
      const jobs = parts.map((part) => jobFor(route, part, onBetter));
      let floor = jobs.reduce((rest, job) => rest - total(job.presses), route.length);
      const raise = (job: Job, partFloor: number): void => {
        const gain = Math.max(0, partFloor - job.floor);
        floor += gain;
        job.floor += gain;
        if (complete) route.floor = Math.max(route.floor, floor);
      };
      const finish = (job: Job): void => {
        // Past this length, the route would lose to another whatever its other parts do.
        const toBeat = shortestOf(routes).length - (floor - job.floor);
        const best = bestBelow(Math.min(total(job.presses), toBeat), job.take);
        if (searchPart(job.part, job.presses, best, pace)) raise(job, best.length);
      };
      for (const job of jobs) {
        const { part, presses, take } = job;
        const cosets = cosetsOf(part, pace);
        if (part.setCount <= (cosets ? MANY_SETS / cosets.offsets.length : FEW_SETS)) {
          finish(job);
          continue;
        }
        raise(job, (part.even ? tryWindows : deepen)(part, presses, pace, take));
        if (!openEnded && (cosets?.offsets.length !== 1 || cosets.split.slow)) continue;
        later.push(() => {
          if (isOpen(route) && job.floor < total(job.presses)) finish(job);
        });
      }
    }
    for (const work of later) work();
  });
}

/**
 * Looks for a solution of no presses, then of one and so on, and gives a length that none can beat.
 * After one press of what it finds, the same search takes no more steps: hints rest on that.
 */
function deepen(
  part: Part,
  start: Vector,
  pace: Pace,
  onBetter: (presses: Vector) => void,
): number {
  const within = both(pace, paceFor(MAX_TRIAL_STEPS));
  for (let floor = 0; ; floor++) {
    const found: Vector[] = [];
    const best = { length: floor + 1, take: (presses: Vector) => (found[0] = presses) };
    const finished = inTime(() => {
      within(20);
      walkThrough(part, start, best, within);
      return true;
    });
    if (finished && found.length && floor < total(start)) onBetter(found[0]);
    if (!finished || found.length) return floor;
  }
}

function jobFor(route: Route, part: Part, onBetter?: () => void): Job {
  const job: Job = {
    part,
    presses: pick(route.presses, part.presses),
    floor: 0,
    take(better) {
      route.length += total(better) - total(job.presses);
      job.presses = better;
      for (let at = 0; at < better.length; at++) route.presses[part.presses[at]] = better[at];
      onBetter?.();
    },
  };
  return job;
}
