import type { PictureReading } from '@lights/core/picture';
import { paintOf } from './openPicture';
import type { Job } from './worker';

/** Gives `null` where no board is found. Once `signal` is aborted, it never settles. */
export function readInWorker(
  picture: HTMLCanvasElement,
  tries: Job['tries'],
  signal: AbortSignal,
): Promise<PictureReading | null> {
  return new Promise((resolve, reject) => {
    const { width, height, data } = paintOf(picture).getImageData(
      0,
      0,
      picture.width,
      picture.height,
    );
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    signal.addEventListener('abort', () => worker.terminate());
    worker.onmessage = (event) => resolve(event.data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message));
    };
    worker.postMessage({ pixels: { width, height, data }, tries } satisfies Job, [data.buffer]);
  });
}
