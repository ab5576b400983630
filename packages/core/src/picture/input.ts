import { checkFields, checkInteger, checkList, checkOneOf, refuse } from '../base/check';
import { fail } from '../base/errors';
import { checkOptionNames } from '../base/options';
import { cornersOf } from './perspective';
import type { Corners, Picture, PictureKind, PictureOptions, Point } from './types';

/** The most pixels, 50 million, that {@link readPicture} takes. Past that it throws `too-large`. */
export const MAX_PIXELS = 50_000_000;
/** The most rows, and the most columns, that are read. */
export const MAX_SIDE = 100;
const MAX_STATES = 16;

const KINDS: readonly PictureKind[] = ['toggle', 'mines', 'chain'];
const OPTION_NAMES = ['kind', 'box', 'corners', 'rows', 'cols', 'states'];

/** Checked options, in which a box has become its corners. */
export interface Request extends Pick<PictureOptions, 'kind' | 'rows' | 'cols' | 'states'> {
  readonly corners: Corners | undefined;
}

export function checkPicture(picture: Picture): void {
  checkFields('The picture', picture, ['width', 'height']);
  const width = checkInteger('width', picture.width, 1, Number.MAX_SAFE_INTEGER);
  const height = checkInteger('height', picture.height, 1, Number.MAX_SAFE_INTEGER);
  if (width * height > MAX_PIXELS) {
    fail('too-large', `A picture of ${width} by ${height} is past the limit of 50 megapixels`);
  }
  const { data } = picture;
  const length = width * height * 4;
  const isNumbers = Array.isArray(data)
    ? data.every((value) => typeof value === 'number')
    : ArrayBuffer.isView(data) && typeof data[0] === 'number';
  if (!isNumbers) refuse('data', 'a list of bytes, as in ImageData', data);
  if (data.length !== length) refuse('The length of data', `${length}, 4 a pixel`, data.length);
}

export function checkRequest(options: PictureOptions, picture: Picture): Request {
  checkOptionNames(options, OPTION_NAMES);
  const { kind, box, corners, rows, cols, states } = options;
  checkOneOf('kind', kind, KINDS);
  if (rows !== undefined) checkInteger('rows', rows, 1, MAX_SIDE);
  if (cols !== undefined) checkInteger('cols', cols, 1, MAX_SIDE);
  if (states !== undefined) checkInteger('states', states, 2, MAX_STATES);
  if (box !== undefined && corners !== undefined) {
    fail('invalid-option', 'Give box or corners, not both');
  }
  const outline = box === undefined ? checkCorners(corners) : checkBox(box);
  if (outline) checkWithin(outline, picture);
  return { kind, corners: outline, rows, cols, states };
}

function checkNumbers(name: string, list: unknown, length: number): number[] {
  return checkList(name, list, length, length, (item) =>
    Number.isFinite(item) ? (item as number) : refuse(`each of ${name}`, 'a number', item),
  );
}

function checkBox(box: unknown): Corners {
  const [x, y, width, height] = checkNumbers('box', box, 4);
  if (width < 1 || height < 1) fail('invalid-option', 'box must be at least a pixel wide and high');
  return cornersOf([x, y, width, height]);
}

function checkCorners(list: unknown): Corners | undefined {
  if (list === undefined) return undefined;
  const corners = checkList(
    'corners',
    list,
    4,
    4,
    (at) => checkNumbers('a corner', at, 2) as Point,
  );
  corners.forEach(([x, y], index) => {
    const [nextX, nextY] = corners[(index + 1) % 4];
    const [lastX, lastY] = corners[(index + 3) % 4];
    if ((nextX - x) * (lastY - y) - (nextY - y) * (lastX - x) < 1) {
      fail(
        'invalid-option',
        'corners must run clockwise round the board, with no dent or crossing',
      );
    }
  });
  return corners as Corners;
}

/** A corner may stray outside, as on a board that the picture's edge just clips. */
function checkWithin(corners: Corners, { width, height }: Picture): void {
  const isNear = (at: number, size: number): boolean => at >= -size / 4 && at <= size * 1.25;
  if (!corners.every(([x, y]) => isNear(x, width) && isNear(y, height))) {
    fail('invalid-option', `The box or corners lie outside the picture of ${width} by ${height}`);
  }
}
