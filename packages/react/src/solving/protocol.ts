import type { ErrorCode, SearchOptions } from '@lights/core';

/** A game's long work, by name. Input, options and result must all be plain data. */
export type Tasks = Record<string, (input: never, options: never) => unknown>;

/** How to reach a game's tasks: in a worker or, where none can start, on the page. */
export interface Workplace<Own extends Tasks = Tasks> {
  /** Bundlers find the worker only if `new Worker(new URL(...))` is written out in full. */
  spawn(): Worker;
  readonly load: () => Promise<{ tasks: Own }>;
}

export interface Request {
  readonly name: string;
  readonly input: unknown;
  readonly options: { readonly timeMs?: number | undefined };
}

export type Reply =
  | { readonly type: 'progress' | 'result'; readonly value: unknown }
  | { readonly type: 'error'; readonly message: string; readonly code?: ErrorCode | undefined };

export interface Job {
  readonly request: Request;
  readonly signal: AbortSignal | undefined;
  readonly background: boolean;
  readonly hear: (reply: Reply) => void;
}

/** Runs a request to its end, in a worker or on the page. */
export function perform(tasks: Tasks, request: Request, reply: (reply: Reply) => void): void {
  const task = tasks[request.name] as (input: unknown, options: SearchOptions<unknown>) => unknown;
  const onProgress = (value: unknown): void => reply({ type: 'progress', value });
  try {
    reply({ type: 'result', value: task(request.input, { ...request.options, onProgress }) });
  } catch (error) {
    const { message, code } = error as Error & { code?: ErrorCode | undefined };
    reply({ type: 'error', message, code });
  }
}

/** The whole of a game's `worker.ts`. */
export function serve(tasks: Tasks): void {
  addEventListener('message', ({ data }: MessageEvent<Request>) =>
    perform(tasks, data, (reply) => postMessage(reply)),
  );
}
