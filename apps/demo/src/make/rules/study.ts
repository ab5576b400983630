import type { Puzzle, Solution } from '@lights/core';
import { solveToggle, type TaskOptions } from '@lights/react';
import type { Attempt } from '../../ui/attempt';
import type { Tasks } from './worker';

/** Once `signal` is aborted, it never settles. */
export function inWorker<Name extends keyof Tasks>(
  name: Name,
  puzzle: Puzzle,
  length: number,
  signal: AbortSignal | undefined,
): Promise<ReturnType<Tasks[Name]>> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  signal?.addEventListener('abort', () => worker.terminate());
  return new Promise<ReturnType<Tasks[Name]>>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Attempt<ReturnType<Tasks[Name]>>>) =>
      data.problem === undefined ? resolve(data.value) : reject(new Error(data.problem));
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error('A part of this page did not load. Check the connection'));
    };
    worker.postMessage([name, puzzle, length]);
  }).finally(() => worker.terminate());
}

export interface Study {
  readonly solution: Solution;
  /** How many are as short, or `null` where that is not known. */
  readonly count?: number | null;
}

/** Tells of the solution as progress, and then counts. */
export async function study(
  puzzle: Puzzle,
  { signal, onProgress }: TaskOptions<Study>,
): Promise<Study> {
  const solution = await solveToggle(puzzle, { signal });
  if (!solution.solvable || !solution.optimal || !solution.moves.length) {
    return { solution, count: null };
  }
  onProgress?.({ solution });
  return { solution, count: await inWorker('count', puzzle, solution.moves.length, signal) };
}
