import { range } from '@lights/core/internal';
import { pointAt } from '@lights/core/picture';
import { createCanvas, paintOf } from './openPicture';
import type { Place } from './sketch';

const LONG_SIDE = 1600;
const LARGEST_CELL = 200;
/** A canvas knows no perspective, but over a patch this small a skew is as good. */
const PATCHES = 16;

/** The board alone, seen from straight on, as the address of an image. */
export function straighten(picture: HTMLCanvasElement, { corners, rows, cols }: Place): string {
  const pitch = Math.min(LARGEST_CELL, LONG_SIDE / Math.max(rows, cols));
  const width = Math.ceil((cols * pitch) / PATCHES);
  const height = Math.ceil((rows * pitch) / PATCHES);
  const canvas = createCanvas(width * PATCHES, height * PATCHES);
  const paint = paintOf(canvas);
  for (const patch of range(PATCHES ** 2)) {
    const [across, down] = [patch % PATCHES, Math.floor(patch / PATCHES)];
    const [x, y] = pointAt(corners, across / PATCHES, down / PATCHES);
    const [rightX, rightY] = pointAt(corners, (across + 1) / PATCHES, down / PATCHES);
    const [belowX, belowY] = pointAt(corners, across / PATCHES, (down + 1) / PATCHES);
    const toPicture = new DOMMatrix([rightX - x, rightY - y, belowX - x, belowY - y, x, y]);
    const toCanvas = new DOMMatrix([width, 0, 0, height, across * width, down * height]);
    paint.save();
    paint.beginPath();
    paint.rect(across * width, down * height, width, height);
    paint.clip();
    paint.setTransform(toCanvas.multiply(toPicture.inverse()));
    paint.drawImage(picture, 0, 0);
    paint.restore();
  }
  return canvas.toDataURL('image/jpeg', 0.92);
}
