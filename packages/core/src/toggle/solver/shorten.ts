import type { Puzzle } from '../types';
import { branch } from './branch';
import { total } from './counts';
import { inTime, type Pace } from './pace';
import { quietSetsOf, type Part } from './quiet';
import { meet } from './split/meet';
import { splitOf } from './split/quarters';
import { endStates, errorsOf, findPresses, type System } from './system';
import { tryWindows } from './windows';

/** The best way found to one won board. */
export interface Route {
  readonly endState: number;
  /** How often to press each cell. */
  readonly presses: Uint8Array;
  length: number;
  /** No way to that board is shorter. */
  floor: number;
}

/** A part with no more quiet sets than this is always searched to the end. */
const FEW_SETS = 2 ** 20;
/** Past this many, a split takes long enough that the windows are worth a try before it. */
const MANY_SETS = 2 ** 33;

/** A first route to the won board in `endState`, if there is any. */
export function routeTo(system: System, puzzle: Puzzle, endState: number): Route | undefined {
  const errors = errorsOf(puzzle, puzzle.cells, endState);
  const presses = findPresses(system, errors);
  if (!presses) return undefined;
  const length = total(presses);
  const floor = system.quietPlaces.length ? countingFloor(system, errors) : length;
  return { endState, presses, length, floor };
}

export function allRoutes(system: System, puzzle: Puzzle, ends = endStates(puzzle)): Route[] {
  const routes: Route[] = [];
  for (const endState of ends) {
    const route = routeTo(system, puzzle, endState);
    if (route) routes.push(route);
  }
  return routes;
}

/** Each press brings only so many cells one state nearer. */
export function countingFloor({ lanes, graph }: System, errors: Uint16Array): number {
  let advances = 0;
  for (let cell = 0; cell < errors.length; cell++) {
    advances += (lanes.states - errors[cell]) & (-errors[cell] >> 31);
  }
  return advances && Math.ceil(advances / graph.widest);
}

export function shortestOf(routes: Route[]): Route {
  return routes.reduce((best, route) => (route.length < best.length ? route : best));
}

/** No solution at all is shorter than this. */
export function floorOf(routes: Route[]): number {
  return routes.reduce((floor, route) => Math.min(floor, route.floor), Infinity);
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
      // The cells outside all parts are settled, and each part adds its own floor.
      let floor = route.length;
      const jobs = parts.map((part) => {
        const job = jobFor(route, part, onBetter);
        floor -= total(job.presses);
        return job;
      });
      const raise = (job: Job, partFloor: number): void => {
        const gain = Math.max(0, partFloor - job.floor);
        floor += gain;
        job.floor += gain;
        if (complete) route.floor = Math.max(route.floor, floor);
      };
      for (const job of jobs) {
        const { part, take } = job;
        const split = splitOf(part, pace);
        const finish = (): void => {
          // Past this length, the route would lose to another whatever its other parts do.
          const toBeat = shortestOf(routes).length - (floor - job.floor);
          if (split) raise(job, meet(split, job.presses, pace, take, toBeat));
          else if (branch(part, job.presses, pace, take)) raise(job, total(job.presses));
        };
        if (part.setCount <= (split ? MANY_SETS : FEW_SETS)) {
          finish();
          continue;
        }
        raise(job, tryWindows(part, job.presses, pace, take));
        if (split || openEnded) {
          later.push(() => isOpen(route) && job.floor < total(job.presses) && finish());
        }
      }
    }
    for (const work of later) work();
  });
}

/** One route's presses in one part. */
interface Job {
  readonly part: Part;
  presses: Uint8Array;
  floor: number;
  take(better: Uint8Array): void;
}

function jobFor(route: Route, part: Part, onBetter?: () => void): Job {
  const { cells } = part;
  const job: Job = {
    part,
    presses: new Uint8Array(cells.length),
    floor: 0,
    take(better) {
      route.length += total(better) - total(job.presses);
      job.presses = better;
      for (let at = 0; at < cells.length; at++) route.presses[cells[at]] = better[at];
      onBetter?.();
    },
  };
  for (let at = 0; at < cells.length; at++) job.presses[at] = route.presses[cells[at]];
  return job;
}
