import {
  isLightsError,
  readPicture,
  type Picture,
  type PictureOptions,
  type PictureReading,
} from '@lights/core/picture';

export interface Job {
  readonly pixels: Picture;
  /** The first of these that finds a board counts. */
  readonly tries: readonly PictureOptions[];
}

function read({ pixels, tries }: Job): PictureReading | null {
  for (const options of tries) {
    try {
      return readPicture(pixels, options);
    } catch (error) {
      if (!isLightsError(error)) throw error;
    }
  }
  return null;
}

addEventListener('message', ({ data }: MessageEvent<Job>) => postMessage(read(data)));
