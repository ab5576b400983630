import { LightsError } from '@lights/core';
import { perform, type Reply, type Request, type Workplace } from './protocol';
import type { TaskOptions } from './useAnswer';

/** Enough that a long search does not hold up a hint, and few for a page of fifty boards. */
const MAX_WORKERS = 3;
/** How long a worker that nobody holds may finish or take another job: a new one costs more. */
const LINGER_MS = 200;
/** The longest search on the page's own thread. */
const PAGE_TIME_MS = 150;

interface Job {
  readonly request: Request;
  readonly signal: AbortSignal | undefined;
  hear(reply: Reply): void;
}

interface Pool {
  readonly workplace: Workplace;
  readonly waiting: Job[];
  /** Each worker, with the job that it runs or ran last. */
  readonly workers: Map<Worker, Job>;
  readonly idle: Set<Worker>;
  cannotStart?: boolean;
}

const pools = new WeakMap<Workplace, Pool>();

export function submit(
  workplace: Workplace,
  name: string,
  input: unknown,
  { signal, onProgress, ...options }: TaskOptions = {},
): Promise<unknown> {
  const pool: Pool = pools.get(workplace) ?? {
    workplace,
    waiting: [],
    workers: new Map(),
    idle: new Set(),
  };
  pools.set(workplace, pool);
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const job: Job = {
      request: { name, input, options },
      signal,
      hear(reply) {
        if (reply.type === 'error') {
          reject(reply.code ? new LightsError(reply.code, reply.message) : Error(reply.message));
        } else if (reply.type === 'result') resolve(reply.value);
        else if (!signal?.aborted) onProgress?.(reply.value as never);
      },
    };
    signal?.addEventListener('abort', () => {
      reject(signal.reason);
      release(pool, job);
    });
    pool.waiting.push(job);
    dispatch(pool);
  });
}

function dispatch(pool: Pool): void {
  const { waiting, workers, idle } = pool;
  while (waiting.length && (pool.cannotStart || idle.size || workers.size < MAX_WORKERS)) {
    const job = waiting.shift() as Job;
    if (job.signal?.aborted) continue;
    const [worker = spawn(pool)] = idle;
    if (worker) runInWorker(pool, worker, job);
    else void runOnPage(pool, job);
  }
}

function spawn(pool: Pool): Worker | undefined {
  try {
    if (!pool.cannotStart) return pool.workplace.spawn();
  } catch {
    pool.cannotStart = true;
  }
}

function runInWorker(pool: Pool, worker: Worker, job: Job): void {
  pool.idle.delete(worker);
  pool.workers.set(worker, job);
  worker.onmessage = ({ data }: MessageEvent<Reply>) => {
    job.hear(data);
    if (data.type === 'progress') return;
    pool.idle.add(worker);
    // A signal holds the worker, and its warm caches, for as long as the answer is in use.
    if (!job.signal) release(pool, job);
    dispatch(pool);
  };
  // A task's own errors come as replies, so this is a script that was blocked or not found.
  worker.onerror = (event) => {
    event.preventDefault();
    pool.cannotStart = true;
    pool.waiting.unshift(job);
    stop(pool, worker);
  };
  try {
    worker.postMessage(job.request);
  } catch (error) {
    // Input that is not plain data, such as a proxy, cannot be sent.
    job.hear({ type: 'error', message: (error as Error).message });
    stop(pool, worker);
  }
}

async function runOnPage({ workplace }: Pool, { request, signal, hear }: Job): Promise<void> {
  try {
    const { tasks } = await workplace.load();
    const timeMs = Math.min(request.options.timeMs ?? Infinity, PAGE_TIME_MS);
    if (signal?.aborted) return;
    perform(tasks, { ...request, options: { ...request.options, timeMs } }, hear);
  } catch (error) {
    hear({ type: 'error', message: (error as Error).message });
  }
}

/** Ends the worker of a job that nobody waits for, unless it has gone on to another by then. */
function release(pool: Pool, job: Job): void {
  for (const [worker, own] of pool.workers) {
    if (own !== job) continue;
    setTimeout(() => pool.workers.get(worker) === job && stop(pool, worker), LINGER_MS);
  }
}

function stop(pool: Pool, worker: Worker): void {
  worker.onmessage = null;
  worker.terminate();
  pool.workers.delete(worker);
  pool.idle.delete(worker);
  dispatch(pool);
}
