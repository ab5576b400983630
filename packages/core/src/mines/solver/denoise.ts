// Equal chances are reached by different sums, so their last bits differ: 3/8 may come out a hair
// above or below, and be shown as both 37% and 38%.

const NOISE = 1e-11;
const MAX_DENOMINATOR = 10_000;

/** Maps each of `chances` to one number for all those that differ only by rounding. */
export function denoise(chances: readonly number[]): Map<number, number> {
  const clean = new Map<number, number>();
  let last = 0;
  for (const chance of Float64Array.from(chances).sort()) {
    if (chance === 0 || chance === 1) last = chance;
    else if (last === 0 || !isNear(chance, last)) last = toFraction(chance);
    clean.set(chance, last);
  }
  return clean;
}

/** The simple fraction that an uncertain chance stands for, if any: a continued fraction finds it. */
export function toFraction(chance: number): number {
  let [top, bottom, topBefore, bottomBefore] = [0, 1, 1, 0];
  for (let rest = chance; bottom <= MAX_DENOMINATOR;) {
    if (top > 0 && top < bottom && isNear(chance, top / bottom)) return top / bottom;
    const whole = Math.floor(1 / rest);
    rest = 1 / rest - whole;
    [top, topBefore] = [whole * top + topBefore, top];
    [bottom, bottomBefore] = [whole * bottom + bottomBefore, bottom];
  }
  return chance;
}

function isNear(chance: number, other: number): boolean {
  return Math.abs(chance - other) <= NOISE * chance;
}
