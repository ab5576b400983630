import { MAX_PIXELS } from '@lights/core/picture';

/** A canvas on iOS holds little more. */
const KEPT_PIXELS = 16_000_000;
const NO_PICTURE =
  'This file is not a picture that the browser can open. Try a PNG or a JPEG of up to 50 megapixels';

export function paintOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

export function createCanvas(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width, height });
}

/** An image knows its size from the file's header. Its pixels are decoded only when drawn. */
function load(file: Blob): Promise<HTMLImageElement> {
  const image = new Image();
  return new Promise<HTMLImageElement>((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error(NO_PICTURE));
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** The file's pixels, upright and on white. Throws for what is no picture, or too large. */
export async function openPicture(file: Blob): Promise<HTMLCanvasElement> {
  const image = await load(file);
  const { naturalWidth: width, naturalHeight: height } = image;
  if (!width || !height) throw new Error(NO_PICTURE);
  if (width * height > MAX_PIXELS) {
    throw new Error(
      `This picture is ${width} × ${height}, which is more than ${MAX_PIXELS / 1e6} megapixels. Crop it to the board`,
    );
  }
  const scale = Math.min(1, Math.sqrt(KEPT_PIXELS / (width * height)));
  const canvas = createCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  const paint = paintOf(canvas);
  paint.fillStyle = 'white';
  paint.fillRect(0, 0, canvas.width, canvas.height);
  paint.imageSmoothingQuality = 'high';
  paint.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}
