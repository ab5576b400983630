const IMAGE_SIDE = 256;
/** A PNG is several times larger than a WebP of the same picture. */
const PNG_SHARE = 3 / 8;

function draw(image: HTMLImageElement, side: number): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas');
  const scale = side / Math.max(image.width, image.height);
  canvas.width = Math.max(1, Math.round(image.width * scale));
  canvas.height = Math.max(1, Math.round(image.height * scale));
  const paint = canvas.getContext('2d') as CanvasRenderingContext2D;
  paint.imageSmoothingQuality = 'high';
  paint.drawImage(image, 0, 0, canvas.width, canvas.height);
  return paint;
}

async function load(src: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}

export const dataUrlOf = (file: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });

/** False where the page's Content-Security-Policy lacks `img-src data:`, which `readImage` needs. */
export const allowsOwnImages = (): Promise<boolean> =>
  load(document.createElement('canvas').toDataURL()).then(
    () => true,
    () => false,
  );

/** A whole picture as a URL that is small enough to store. `side` is its longer side in pixels, which by default suits a cell. */
export async function readImage(file: Blob, side: number = IMAGE_SIDE): Promise<string> {
  const image = await load(await dataUrlOf(file));
  const paint = draw(image, side);
  const { canvas } = paint;
  const webp = canvas.toDataURL('image/webp');
  if (webp.startsWith('data:image/webp')) return webp;
  // Safari writes no WebP, and a JPEG cannot be seen through.
  const { data } = paint.getImageData(0, 0, canvas.width, canvas.height);
  const isSolid = data.every((byte, index) => index % 4 < 3 || byte === 255);
  return isSolid
    ? canvas.toDataURL('image/jpeg', 0.8)
    : draw(image, side * PNG_SHARE).canvas.toDataURL();
}
