import { dataUrlOf, readImage } from '@lights/react/internal';
import { isAddress } from '../work/work';

export const MAX_MEGABYTES = 10;
export const MAX_PIXELS = 8000;

/** A file up to `bytes` is kept as it is. A larger one is drawn again, with `side` pixels at most. */
const KEPT = {
  backdrop: { bytes: 600_000, side: 1800 },
  piece: { bytes: 100_000, side: 512 },
};

export type Use = keyof typeof KEPT;

export interface Loaded {
  /** Its address, or the picture itself. */
  readonly picture: string;
  /** Its height over its width, unless it is a drawing with no size. */
  readonly shape: number | undefined;
}

/** Gives the size before any pixel is decoded. */
function measure(src: string, name: string, failure: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onerror = () => reject(new Error(failure));
    image.onload = () => {
      const { width, height } = image;
      if (Math.max(width, height) <= MAX_PIXELS) return resolve(image);
      const limit = MAX_PIXELS.toLocaleString('en');
      reject(new Error(`${name} has ${width} × ${height} pixels: the limit is ${limit} a side`));
    };
    image.src = src;
  });
}

async function readBlob(file: Blob, name: string, use: Use): Promise<Loaded> {
  if (file.size > MAX_MEGABYTES * 1e6) {
    throw new Error(`${name} is too large: the limit is ${MAX_MEGABYTES} MB`);
  }
  const src = URL.createObjectURL(file);
  const failure = `${name} is not a picture that this browser can show. Try a PNG, JPEG, WebP or SVG`;
  const { width, height } = await measure(src, name, failure).finally(() =>
    URL.revokeObjectURL(src),
  );
  const { bytes, side } = KEPT[use];
  const picture = await (file.size <= bytes && file.type.startsWith('image/')
    ? dataUrlOf(file)
    : readImage(file, Math.min(side, Math.max(width, height) || side)));
  return { picture, shape: height / width || undefined };
}

export const readFile = (file: File, use: Use): Promise<Loaded> =>
  readBlob(file, `“${file.name}”`, use);

export async function readAddress(typed: string): Promise<Loaded> {
  if (!isAddress(typed)) throw new Error('An address starts with https:// or http://');
  const failure = `No picture loaded from ${typed}. Give the address of the picture itself, not of a page that shows it`;
  const { width, height, src } = await measure(typed, 'That picture', failure);
  return { picture: src, shape: height / width || undefined };
}

/** The picture at an address, as data. Its host must let other sites read it. */
export async function copyPicture(address: string): Promise<string> {
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok) {
    throw new Error(
      `The picture at ${address} could not be copied: it did not load, or its site does not allow that. Save it, and choose the file in the Scene`,
    );
  }
  const { picture } = await readBlob(await response.blob(), `The file at ${address}`, 'backdrop');
  return picture;
}
