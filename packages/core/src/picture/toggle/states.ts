import { range } from '../../base/grid';
import { gather, joinings, nearestPair, spread, type Group } from '../groups';
import { inner, lookAt, medianLook, nearestDistance, spotsOf, type Look } from '../looks';
import { mean, most } from '../numbers';
import type { Pixels } from '../pixels';
import type { Box } from '../types';

const SIDE = 12;
const RINGS = 4;
const MAX_FOUND_STATES = 5;
/** Looks that are nearer than this differ by noise alone. */
export const NOISE = 5;

/** The usual colour of each ring about the cell's middle: a pointer or a label moves it little. */
export function ringsOf(pixels: Pixels, box: Box): Look {
  const rings = range(RINGS).map((): Look[] => []);
  spotsOf(lookAt(pixels, inner(box, 0.8), SIDE)).forEach((color, spot) => {
    const radius = Math.hypot(
      (spot % SIDE) + 0.5 - SIDE / 2,
      Math.floor(spot / SIDE) + 0.5 - SIDE / 2,
    );
    rings[Math.min(RINGS - 1, Math.floor(Math.max(0, radius - 1) / 1.5))].push(color);
  });
  return Float32Array.from(rings.flatMap((colors) => [...medianLook(colors)]));
}

/** The few looks that the cells keep to. A lone cell between them is no state, but a hover. */
export function findStates(looks: readonly Look[], given: number | undefined): Group[] {
  const steps = joinings(looks, gather(looks, Math.max(NOISE, 0.08 * spread(looks))));
  const choices = steps.flatMap((groups) => {
    const common = groups.filter(
      ({ members }) => members.length > Math.max(1, 0.04 * looks.length),
    );
    return [groups, common];
  });
  const isAllowed = ({ length }: Group[]): boolean =>
    length > 1 && length <= (given ?? MAX_FOUND_STATES);
  const allowed = choices.filter(isAllowed);
  if (!allowed.length) return steps[steps.length - 1];
  const best = most(allowed, (groups) => {
    const gap = nearestPair(groups)[2];
    const centres = groups.map(({ look }) => look);
    const strays = looks.map((look) => nearestDistance(look, centres) / gap);
    const lone = groups.slice(2).filter(({ members }) => members.length === 1).length;
    const fit = mean(strays.map((stray) => Math.min(stray, 1))) + (2 * lone) / looks.length;
    const extra = given ? given - groups.length : groups.length - 2;
    return -fit - (given ? 0.2 : 0.03) * extra - (0.1 * spread(centres) + NOISE) / gap / 4;
  });
  return best.map(({ members }) => ({
    members,
    look: medianLook(members.map((cell) => looks[cell])),
  }));
}
