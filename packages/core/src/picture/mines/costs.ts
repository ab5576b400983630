import { range } from '../../base/grid';
import { FLAGGED, HIDDEN } from '../../mines/cells';
import { chroma, type Look } from '../looks';
import type { Sign } from './strokes';

/** All that a cell can be. A name's cost is roughly minus the log of its chance. */
export const NAMES = [HIDDEN, FLAGGED, ...range(9)];

/** A mark that several cells may share. */
export interface Glyph {
  readonly likeness: ReadonlyMap<Sign, number>;
  readonly color: Look;
  /** From 0 to 1, against the boldest marks of the board. */
  readonly boldness: number;
  readonly twoTone: number;
  readonly sprawl: number;
}

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8] as const;
/** What it costs that a likeness is 1 lower. */
const SHAPE_WEIGHT = 30;
/** A mark that is no more like a digit than this may as well be a flag or an ornament. */
const POOR_LIKENESS = 0.62;
const GOOD_LIKENESS = 0.78;

/** Faint and like no digit: the grain of a tile, or noise. */
export function isGrain({ likeness, boldness }: Glyph): boolean {
  return boldness < 0.4 && DIGITS.every((digit) => (likeness.get(digit) ?? 0) < GOOD_LIKENESS);
}

export function blankCosts(count: number): Map<number, number> {
  const costs = new Map(NAMES.map((name) => [name, 9 * count]));
  return costs
    .set(HIDDEN, 0)
    .set(0, 0)
    .set(FLAGGED, 6 * count);
}

export function glyphCosts(glyph: Glyph, count: number): Map<number, number> {
  const { likeness, boldness, twoTone, sprawl } = glyph;
  const best = Math.max(POOR_LIKENESS, ...likeness.values());
  const shapeCost = (sign: Sign): number => SHAPE_WEIGHT * (best - (likeness.get(sign) ?? 0));
  const ornament = SHAPE_WEIGHT * (best - POOR_LIKENESS);
  const usual = usualDigits(glyph.color);
  const costs = new Map<number, number>();
  for (const digit of DIGITS) {
    costs.set(digit, count * (shapeCost(digit) + (usual.includes(digit) ? 0 : 0.7) + 5 * twoTone));
  }
  const flag = Math.min(shapeCost('flag'), ornament) + 1.5 * (1 - twoTone);
  costs.set(FLAGGED, count * (flag + 0.6 * sprawl * (2 - boldness)) + 2 * (1 - boldness));
  // That a skin decorates its plain tiles is one surprise, however many tiles there are.
  const decorated = count * (flag + 0.3) + 6 * boldness;
  costs.set(HIDDEN, Math.min(count * (shapeCost('?') + 1), decorated));
  costs.set(0, Math.min(count * (shapeCost(0) + 1), decorated + 3 * count * boldness));
  return costs;
}

/** The digits that most programs write in this colour. */
function usualDigits(color: Look): number[] {
  const [red, green, blue] = color;
  if (chroma(color) < 50) return [];
  if (red > green && red > blue) return [3, 5];
  if (Math.abs(green - blue) < 25) return [6];
  return green > blue ? [2] : [1, 4];
}
