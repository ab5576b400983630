import type { Box, Corners, Point } from '@lights/core/picture';

interface Extent {
  readonly width: number;
  readonly height: number;
}

const MARGIN = 0.15;

const clamp = (value: number, most: number): number => Math.min(most, Math.max(0, value));

function isConvex(corners: Corners): boolean {
  return corners.every(([x, y], index) => {
    const [nextX, nextY] = corners[(index + 1) % 4];
    const [lastX, lastY] = corners[(index + 3) % 4];
    return (nextX - x) * (lastY - y) - (nextY - y) * (lastX - x) >= 1;
  });
}

/** A corner stays in the picture, and stays put where it would dent the outline or cross it. */
export function moveCorner(
  corners: Corners,
  index: number,
  [x, y]: Point,
  within: Extent,
): Corners {
  const moved = corners.with(index, [clamp(x, within.width), clamp(y, within.height)]) as Corners;
  return isConvex(moved) ? moved : corners;
}

/** The part of the picture that shows the board, with room to drag its corners outwards. */
export function viewAround(corners: Corners): Box {
  const xs = corners.map(([x]) => x);
  const ys = corners.map(([, y]) => y);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  const margin = Math.max(width, height) * MARGIN;
  return [left - margin, top - margin, width + 2 * margin, height + 2 * margin];
}
