import { range } from '../base/grid';
import { median } from './numbers';
import { clamp, type Pixels } from './pixels';
import type { Box } from './types';

/** How something looks: red, green and blue for each of a few spots, or for just one. */
export type Look = Float32Array;

/** The mean colours of `box`, cut into `side` by `side` spots. */
export function lookAt(pixels: Pixels, box: Box, side: number): Look {
  const { width, height, data } = pixels;
  const look = new Float32Array(side * side * 3);
  const [stepX, stepY] = [box[2] / side, box[3] / side];
  // A spot is never under a pixel wide, so that small cells are enlarged smoothly.
  const [spotWidth, spotHeight] = [clamp(stepX, 1, width), clamp(stepY, 1, height)];
  const gain = pixels.gain?.(box[0] + box[2] / 2, box[1] + box[3] / 2) ?? 1;
  const share = gain / (spotWidth * spotHeight);
  let to = 0;
  for (let row = 0; row < side; row++) {
    const top = clamp(box[1] + (row + 0.5) * stepY - spotHeight / 2, 0, height - spotHeight);
    const bottom = Math.min(top + spotHeight, height);
    for (let col = 0; col < side; col++) {
      const left = clamp(box[0] + (col + 0.5) * stepX - spotWidth / 2, 0, width - spotWidth);
      const right = Math.min(left + spotWidth, width);
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let y = top | 0; y < bottom; y++) {
        const high = covered(y, top, bottom);
        for (let x = left | 0; x < right; x++) {
          const area = high * covered(x, left, right);
          const at = (y * width + x) * 4;
          red += area * data[at];
          green += area * data[at + 1];
          blue += area * data[at + 2];
        }
      }
      look[to++] = Math.min(255, red * share);
      look[to++] = Math.min(255, green * share);
      look[to++] = Math.min(255, blue * share);
    }
  }
  return look;
}

/** How much of a pixel lies between two places. */
function covered(pixel: number, from: number, to: number): number {
  return (pixel + 1 < to ? pixel + 1 : to) - (pixel > from ? pixel : from);
}

/** The middle `share` of a box. */
export function inner([x, y, width, height]: Box, share: number): Box {
  const cut = (1 - share) / 2;
  return [x + width * cut, y + height * cut, width * share, height * share];
}

/** The root of the mean squared difference: 255 between black and white. */
export function distance(first: Look, second: Look): number {
  let total = 0;
  for (let at = 0; at < first.length; at++) {
    const difference = first[at] - second[at];
    total += difference * difference;
  }
  return Math.sqrt(total / first.length);
}

export function nearestDistance(look: Look, others: readonly Look[]): number {
  return others.length ? distance(look, others[nearestIndex(look, others)]) : Infinity;
}

/** The nearest of the others, or 0 where none is nearer than `within`. A short reach is quicker. */
export function nearestIndex(look: Look, others: readonly Look[], within = Infinity): number {
  let nearest = 0;
  let lowest = within * within * look.length;
  for (let index = 0; index < others.length; index++) {
    const other = others[index];
    let total = 0;
    for (let at = 0; at < look.length && total < lowest; at++) {
      const difference = look[at] - other[at];
      total += difference * difference;
    }
    if (total < lowest) [nearest, lowest] = [index, total];
  }
  return nearest;
}

export function meanLook(looks: readonly Look[]): Look {
  const total = new Float32Array(looks[0].length);
  for (const look of looks) {
    for (let at = 0; at < total.length; at++) total[at] += look[at] / looks.length;
  }
  return total;
}

export function medianLook(looks: readonly Look[]): Look {
  return looks[0].map((_, at) => median(looks.map((look) => look[at])));
}

/** The colour of each spot. */
export function spotsOf(look: Look): Look[] {
  return range(look.length / 3).map((spot) => look.subarray(spot * 3, spot * 3 + 3));
}

/** How far a look is from one flat colour. */
export function texture(look: Look): number {
  const color = meanLook(spotsOf(look));
  return distance(
    look,
    look.map((_, at) => color[at % 3]),
  );
}

export function lightness([red, green, blue]: Look): number {
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

export function chroma([red, green, blue]: Look): number {
  return Math.max(red, green, blue) - Math.min(red, green, blue);
}
