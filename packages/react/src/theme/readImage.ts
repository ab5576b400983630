const IMAGE_SIDE = 256;

/** A cell-sized square from the middle of a picture, as a URL that is small enough to store. */
export async function readImage(file: Blob): Promise<string> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = IMAGE_SIDE;
  const scale = IMAGE_SIDE / Math.min(image.width, image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  const [left, top] = [(IMAGE_SIDE - width) / 2, (IMAGE_SIDE - height) / 2];
  canvas.getContext('2d')?.drawImage(image, left, top, width, height);
  return canvas.toDataURL('image/webp');
}
