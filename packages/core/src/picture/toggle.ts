import { range } from '../grid';
import { create } from '../toggle/create';
import { solve } from '../toggle/solve';
import { clarityOf } from './clarity';
import { gather, groupOfEach, joinings, nearestPair, spread, type Group } from './groups';
import { cellBoxes, sizeOf, type Lattice } from './lattice/lattice';
import {
  chroma,
  distance,
  inner,
  lightness,
  lookAt,
  meanLook,
  medianLook,
  nearestIndex,
  spotsOf,
  type Look,
} from './looks';
import { mean, most, quantile, shareOf } from './numbers';
import type { Pixels } from './pixels';
import { surroundOf } from './surround';
import type { Box, Naming } from './types';

const SIDE = 12;
const RINGS = 4;
const MAX_FOUND_STATES = 5;
/** Looks that are nearer than this differ by noise alone. */
const NOISE = 5;

export function readToggle(pixels: Pixels, lattice: Lattice, given?: number): Naming {
  const looks = cellBoxes(lattice).map((box) => ringsOf(pixels, box));
  const found = findStates(looks, given);
  const { order, isSure } = orderStates(found, surroundOf(pixels, lattice));
  const cells = looks.map((look) => nearestIndex(look, order));
  const gap = found.length > 1 ? nearestPair(found)[2] : NOISE;
  const strays = looks.map((look, cell) => distance(look, order[cells[cell]]) / gap);
  const usual = quantile(strays, 0.75);
  const states = given ?? Math.max(2, order.length);
  const oddFrom = Math.min(0.42, 0.2 + 2 * usual);
  // With the usual rules, a misread cell often leaves no solution: then look more closely.
  const closerFrom = 0.1 + 1.5 * usual;
  const isSuspect =
    strays.some((stray) => stray > closerFrom) && !isSolvable(lattice, cells, states);
  const isOdd = (cell: number): boolean =>
    strays[cell] > oddFrom || (isSuspect && strays[cell] > closerFrom);
  const all = range(looks.length);
  const maybeSwapped = !isSure || order.length !== states;
  const regularity = (1 - shareOf(all, isOdd)) ** 2 * Math.max(0, 1 - 2 * mean(strays));
  return {
    cells,
    states,
    maybeSwapped,
    doubtful: maybeSwapped ? all : all.filter(isOdd),
    groups: groupOfEach(
      [
        ...order.map((_, state) => all.filter((cell) => cells[cell] === state && !isOdd(cell))),
        ...gather(looks, gap / 5, all.filter(isOdd)).map(({ members }) => members),
      ]
        .filter((members) => members.length)
        .map((members) => ({ members })),
    ),
    plausibility:
      regularity *
      clarityOf(pixels, lattice, cells) *
      (order.length === 1 ? 0.15 : order.length === 2 || given ? 1 : 0.6),
  };
}

function isSolvable(lattice: Lattice, cells: number[], states: number): boolean {
  const puzzle = create({ ...sizeOf(lattice), cells, states, goal: 'same' });
  return solve(puzzle, { minimize: false }).solvable !== false;
}

/** The usual colour of each ring about the cell's middle: a pointer or a label moves it little. */
function ringsOf(pixels: Pixels, box: Box): Look {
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
function findStates(looks: readonly Look[], given: number | undefined): Group[] {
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
    const strays = looks.map((look) => distance(look, centres[nearestIndex(look, centres)]) / gap);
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

/**
 * Unlit first. A light is brighter and more colourful than a cell that is off, and stands out more
 * from the page. Between greys, brightness says nothing: dark ink on a light page is as usual.
 */
function orderStates(
  groups: readonly Group[],
  page: Look | undefined,
): { order: Look[]; isSure: boolean } {
  const signs = groups.map(({ look }) => {
    const rings = spotsOf(look);
    const color = meanLook(rings);
    const contrast = page ? mean(rings.map((ring) => distance(ring, page))) : 0;
    return {
      look,
      light: lightness(color),
      peak: Math.max(...color),
      vivid: chroma(color),
      contrast,
    };
  });
  const isGrey = signs.every(({ vivid }) => vivid < 20);
  const glow = ({ light, peak, vivid, contrast }: (typeof signs)[number]): number =>
    isGrey && page ? contrast + 0.2 * light : 0.5 * (light + peak) + 0.7 * vivid + 0.3 * contrast;
  signs.sort((first, second) => glow(first) - glow(second));
  const order = signs.map(({ look }) => look);
  if (signs.length !== 2) return { order, isSure: false };
  const [off, on] = signs;
  const isBrighter = on.light > off.light + 10;
  const standsOut = on.contrast > off.contrast + 10;
  const isOnlyColor = on.vivid > off.vivid + 40 && off.vivid < 60;
  const isSure = isOnlyColor
    ? isBrighter || (standsOut && on.peak > off.peak - 30)
    : isBrighter &&
      (standsOut || on.vivid > off.vivid + 40) &&
      on.vivid > off.vivid - 20 &&
      (off.vivid < 60 || on.peak > off.peak + 50);
  return { order, isSure };
}
