import { COLOR_NAMES } from '@lights/core/internal';
import { pointAt } from '@lights/core/picture';
import { paintOf } from '../openPicture';
import type { Sketch } from '../sketch';

/** Red, green and blue for each of the game's named colours. */
const SHADES: Readonly<Record<string, readonly number[]>> = {
  red: [220, 40, 40],
  green: [40, 160, 60],
  blue: [40, 80, 220],
  yellow: [240, 220, 40],
  purple: [140, 60, 190],
  orange: [245, 140, 30],
  cyan: [40, 200, 220],
  pink: [245, 130, 190],
};

function shadeOf(
  picture: HTMLCanvasElement,
  { corners, rows, cols }: Sketch,
  cell: number,
): number[] {
  const [across, down] = [(cell % cols) + 0.5, Math.floor(cell / cols) + 0.5];
  const [x, y] = pointAt(corners, across / cols, down / rows);
  return [...paintOf(picture).getImageData(x, y, 1, 1).data];
}

/** The cells, renumbered so that the game draws each dot in a colour near the picture's. */
export function inOwnColors(picture: HTMLCanvasElement, sketch: Sketch): readonly number[] {
  const { cells } = sketch;
  const colors = [...new Set(cells)].filter(Boolean);
  if (colors.length > COLOR_NAMES.length) return cells;
  const pairs = colors.flatMap((read) => {
    const seen = shadeOf(picture, sketch, cells.lastIndexOf(read));
    return COLOR_NAMES.map((name, index) => ({
      read,
      named: index + 1,
      distance: Math.hypot(...SHADES[name].map((value, channel) => value - seen[channel])),
    }));
  });
  const renamed = new Map<number, number>();
  for (const { read, named } of pairs.sort((one, other) => one.distance - other.distance)) {
    if (!renamed.has(read) && ![...renamed.values()].includes(named)) renamed.set(read, named);
  }
  return cells.map((read) => renamed.get(read) ?? 0);
}
