/** Work that takes a while, such as a search in a worker. */
export interface Job<Answer> {
  /** The signal is aborted once neither the work nor its answer is wanted. */
  readonly work: (signal: AbortSignal) => Promise<Answer>;
  readonly take: (answer: Answer) => void;
  /** False once the game that it was meant for has gone. */
  readonly isWanted: () => boolean;
  /** Whether what the player does meanwhile waits for it. */
  readonly holdsUp?: boolean | undefined;
}

/** A job stays in its lane until it is no longer wanted, or another takes its place. */
export type Lane = 'board' | 'hint';

export interface Progress {
  readonly isBusy: boolean;
  readonly answer?: unknown;
  readonly error?: Error | undefined;
}

export interface Queue {
  /** Puts a job in its lane, in place of any other. With no job, it empties the lane. */
  run<Answer>(lane: Lane, job?: Job<Answer>): void;
  /** Acts at once, or after the job that holds the game up. */
  inTurn(act: () => void): void;
  progressOf(lane: Lane): Progress | undefined;
  /** Drops the jobs that are no longer wanted. */
  tidy(): void;
  /** Work is done only while this is on. What was cut short begins again. */
  setRunning(isRunning: boolean): void;
}

interface Entry {
  readonly job: Job<unknown>;
  readonly waiting: (() => void)[];
  progress: Progress;
  work?: AbortController | undefined;
}

/** Runs what follows from a job's end, which no call from outside has prompted. */
export type Deliver = (update: () => void) => void;

export function createQueue(onChange: () => void, deliver: Deliver): Queue {
  const lanes = new Map<Lane, Entry>();
  let isRunning = false;

  // Without a reason, a browser makes an exception with a stack.
  const stop = (entry: Entry | undefined): void => entry?.work?.abort('outdated');

  function begin(entry: Entry): void {
    if (!isRunning || !entry.progress.isBusy) return;
    const { job, waiting } = entry;
    const { signal } = (entry.work = new AbortController());

    function finish(outcome: Omit<Progress, 'isBusy'>): void {
      if (signal.aborted || !job.isWanted()) return tidy();
      entry.progress = { isBusy: false, ...outcome };
      try {
        if (outcome.error) return;
        job.take(outcome.answer);
        waiting.forEach(inTurn);
      } finally {
        onChange();
      }
    }

    job.work(signal).then(
      (answer) => deliver(() => finish({ answer })),
      (error: Error) => deliver(() => finish({ error })),
    );
  }

  function run<Answer>(lane: Lane, job?: Job<Answer>): void {
    const old = lanes.get(lane);
    if (!old && !job) return;
    stop(old);
    lanes.delete(lane);
    if (job) {
      const entry = { job: job as Job<unknown>, waiting: [], progress: { isBusy: true } };
      lanes.set(lane, entry);
      begin(entry);
    }
    onChange();
  }

  function inTurn(act: () => void): void {
    const ahead = lanes.get('board');
    if (ahead?.job.holdsUp && ahead.progress.isBusy && ahead.job.isWanted()) {
      ahead.waiting.push(act);
    } else act();
  }

  function tidy(): void {
    for (const [lane, { job }] of lanes) if (!job.isWanted()) run(lane);
  }

  return {
    run,
    inTurn,
    tidy,
    progressOf: (lane) => lanes.get(lane)?.progress,
    setRunning(running) {
      isRunning = running;
      lanes.forEach(running ? begin : stop);
    },
  };
}
