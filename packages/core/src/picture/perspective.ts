import { checkList, refuse } from '../base/check';
import type { Box, Corners, Point } from './types';

export function cornersOf([x, y, width, height]: Box): Corners {
  return [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ];
}

export function boxAround(corners: Corners): Box {
  const xs = corners.map(([x]) => x);
  const ys = corners.map(([, y]) => y);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return [left, top, Math.max(...xs) - left, Math.max(...ys) - top];
}

/** The perspective that takes the unit square to `corners`. */
export function projection(corners: Corners): (across: number, down: number) => Point {
  const [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = corners;
  const skewX = x0 - x1 + x2 - x3;
  const skewY = y0 - y1 + y2 - y3;
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const tiltAcross = (skewX * (y3 - y2) - (x3 - x2) * skewY) / area;
  const tiltDown = ((x1 - x2) * skewY - skewX * (y1 - y2)) / area;
  return (across, down) => {
    const right = across * (1 + tiltAcross);
    const below = down * (1 + tiltDown);
    const near = 1 - across - down;
    const depth = near + right + below;
    return [
      (near * x0 + right * x1 + below * x3) / depth,
      (near * y0 + right * y1 + below * y3) / depth,
    ];
  };
}

/**
 * Where a point of the board lies in the picture, with the perspective allowed for. Use it to draw
 * an answer over a photo. `across` runs from 0 at the board's left edge to 1 at its right, and
 * `down` from 0 at its top to 1 at its bottom.
 *
 * @example
 * ```ts
 * import { pointAt, type PictureReading } from '@lights/core/picture';
 *
 * export function middleOf({ corners, rows, cols }: PictureReading, row: number, col: number) {
 *   return pointAt(corners, (col + 0.5) / cols, (row + 0.5) / rows);
 * }
 * ```
 */
export function pointAt(corners: Corners, across: number, down: number): Point {
  const checkNumber = (value: unknown): number =>
    Number.isFinite(value) ? (value as number) : refuse('A coordinate', 'a number', value);
  checkList('corners', corners, 4, 4, (corner) => checkList('a corner', corner, 2, 2, checkNumber));
  return projection(corners)(checkNumber(across), checkNumber(down));
}
