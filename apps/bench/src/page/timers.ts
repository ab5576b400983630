import type { Timings } from './types';

export const ROUNDS = 7;

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

export async function rest(): Promise<void> {
  await nextFrame();
  await nextFrame();
}

export async function timed(act: () => unknown): Promise<number> {
  const start = performance.now();
  await act();
  return performance.now() - start;
}

/** The script, style, layout and paint of the frame in which `act` happens. */
export async function frameOf(act: () => void): Promise<number> {
  await rest();
  return timed(() => (act(), nextTask()));
}

export async function until(isDone: () => unknown): Promise<void> {
  const deadline = performance.now() + 60_000;
  while (!isDone()) {
    if (performance.now() > deadline) throw new Error(`Never came true: ${isDone}`);
    await new Promise((resolve) => setTimeout(resolve));
  }
}

export function note(timings: Timings, step: keyof Timings, ms: number): void {
  (timings[step] ??= []).push(ms);
}

export async function painted(): Promise<void> {
  await nextFrame();
  await nextTask();
}
