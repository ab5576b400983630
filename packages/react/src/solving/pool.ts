import { LightsError } from '@lights/core';
import { runOnPage } from './onPage';
import type { Job, Reply, Workplace } from './protocol';
import type { TaskOptions } from './useAnswer';

/** Few, for a page of fifty boards. */
const MAX_BACKGROUND_JOBS = 3;
/** Leaves room beside those for the work that a player waits for. */
const MAX_WORKERS = 8;
/** How long a worker that nobody holds may finish or take another job: a new one costs more. */
const LINGER_MS = 200;

interface Pool {
  readonly workplace: Workplace;
  waiting: Job[];
  /** Each worker, with the job that it runs or ran last. */
  readonly workers: Map<Worker, Job>;
  readonly idle: Set<Worker>;
}

const pools = new WeakMap<Workplace, Pool>();

export function submit(
  workplace: Workplace,
  name: string,
  input: unknown,
  { signal, onProgress, background = false, ...options }: TaskOptions = {},
): Promise<unknown> {
  const pool: Pool = pools.get(workplace) ?? {
    workplace,
    waiting: [],
    workers: new Map(),
    idle: new Set(),
  };
  pools.set(workplace, pool);
  return new Promise((resolve, reject) => {
    // Jest 29's jsdom has no `throwIfAborted`.
    if (signal?.aborted) throw signal.reason;
    const job: Job = {
      request: { name, input, options },
      signal,
      background,
      hear(reply) {
        if (reply.type === 'error') {
          reject(reply.code ? new LightsError(reply.code, reply.message) : Error(reply.message));
        } else if (reply.type === 'result') resolve(reply.value);
        else if (!signal?.aborted) onProgress?.(reply.value as never);
      },
    };
    signal?.addEventListener('abort', () => {
      reject(signal.reason);
      pool.waiting = pool.waiting.filter((other) => other !== job);
      release(pool, job);
    });
    pool.waiting.push(job);
    dispatch(pool);
  });
}

function nextJob({ waiting, workers, idle }: Pool): Job | undefined {
  const running = [...workers].filter(([worker]) => !idle.has(worker));
  if (running.length >= MAX_WORKERS) return undefined;
  const hasRoom = running.filter(([, job]) => job.background).length < MAX_BACKGROUND_JOBS;
  return waiting.find((job) => !job.background) ?? (hasRoom ? waiting[0] : undefined);
}

function dispatch(pool: Pool): void {
  for (let job = nextJob(pool); job; job = nextJob(pool)) {
    pool.waiting.splice(pool.waiting.indexOf(job), 1);
    // Every job tries for a worker, so a download that failed once costs no more than that job.
    const [worker = spawn(pool)] = pool.idle;
    if (worker) runInWorker(pool, worker, job);
    else runOnPage(pool.workplace, job);
  }
}

function spawn({ workplace }: Pool): Worker | undefined {
  try {
    return workplace.spawn();
  } catch {
    return undefined;
  }
}

/** Vue, MobX and their like wrap a site's data in proxies, which cannot be sent to a worker. */
function withoutProxies(value: unknown): unknown {
  if (Array.isArray(value)) return Array.from(value, withoutProxies);
  if (Object.prototype.toString.call(value) !== '[object Object]') return value;
  const entries = Object.entries(value as object);
  return Object.fromEntries(entries.map(([name, each]) => [name, withoutProxies(each)]));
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
    runOnPage(pool.workplace, job);
    stop(pool, worker);
  };
  try {
    worker.postMessage(withoutProxies(job.request));
  } catch (error) {
    // Input that is not plain data, such as a function, cannot be sent.
    job.hear({ type: 'error', message: (error as Error).message });
    stop(pool, worker);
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
