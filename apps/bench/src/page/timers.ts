import { laps, stamp } from './stopwatch';
import type { Timings } from './types';

export const ROUNDS = 7;

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

export function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

export async function rest(): Promise<void> {
  await nextFrame();
  await nextFrame();
}

export async function timed(act: () => unknown): Promise<number> {
  const start = stamp();
  await act();
  const [ms] = await laps([start, stamp()]);
  return ms;
}

/** The longest that the page is kept from its timers, from `act` until its result is painted. */
export async function longestBlock(act: () => void, isDone: () => unknown): Promise<number> {
  await rest();
  const stamps = [stamp()];
  const timer = setInterval(() => stamps.push(stamp()), 4);
  act();
  await until(isDone);
  await painted();
  clearInterval(timer);
  return Math.max(...(await laps([...stamps, stamp()])));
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
