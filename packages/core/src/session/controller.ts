import { isSlipFor } from '../base/options';
import { plain } from '../base/plain';
import type { Game } from '../game';
import { isOver } from '../history/steps';
import { boardJobs, missingDealer } from './boardJobs';
import type { ControlledSession } from './controlled';
import type { ControllerActions, ControllerState, Playable } from './playable';
import { createQueue, type Deliver, type Job } from './queue';
import { extend } from './snapshot';
import type { Session, Snapshot } from './types';

/** Plays a session without holding up the page: its hints and its slow work go through one queue. */
export interface SessionController<G extends Game, Move, Options, Hint> {
  readonly session: Session<G, Move, Options>;
  readonly actions: ControllerActions<G, Move, Options>;
  /** The state at a snapshot, by default the session's. It is the same object until one changes. */
  readonly getState: (
    snapshot?: Snapshot<G, Move, Options>,
  ) => ControllerState<G, Move, Options, Hint>;
  readonly subscribe: (listener: () => void) => () => void;
  /** Work goes on while any view has started it. Gives the function with which a view leaves. */
  readonly start: () => () => void;
}

export function createController<G extends Game, Move, Options, Hint>(
  playable: Playable<G, Move, Options, Hint>,
  session: Session<G, Move, Options> & Partial<ControlledSession<G, Move, Options>>,
  deliver: Deliver,
): SessionController<G, Move, Options, Hint> {
  type Shot = Snapshot<G, Move, Options>;
  type State = ControllerState<G, Move, Options, Hint>;
  const { getSnapshot, getLatest = getSnapshot } = session;
  const listeners = new Set<() => void>();
  let states = new WeakMap<Shot, State>();
  let views = 0;
  let unfollow: (() => void) | undefined;
  /** The moment that the hint in the queue is for. */
  let hintFor: Shot | undefined;

  const jobs = boardJobs(playable, session);
  const queue = createQueue(() => {
    states = new WeakMap();
    for (const listener of [...listeners]) listener();
  }, deliver);

  const isHinted = ({ game, last }: Shot): boolean =>
    hintFor?.game === game && hintFor.last === last;

  function runOnBoard(job: Job<G> | undefined): void {
    const { game } = getSnapshot();
    // That a job failed is old news once the game has changed.
    const isWanted = (): boolean =>
      queue.progressOf('board')?.error ? getSnapshot().game === game : !!job?.isWanted();
    queue.run('board', job && { ...job, isWanted });
  }

  /** What needs a board asks again for a first deal that has failed, and waits for it. */
  function inTurn(act: () => void): void {
    if (queue.progressOf('board')?.error && !getLatest().ready) runOnBoard(jobs.deal());
    queue.inTurn(act);
  }

  /** As a handler, `newGame` is given an event or a game, which must not pass for options. */
  function optionsIn(given: unknown): Options | undefined {
    const { optionNames = ['seed'] } = session.rules;
    const names = Object.keys(given ?? {});
    const isMeant = (name: string): boolean => optionNames.some((own) => isSlipFor(name, own));
    const areOptions = names.some(isMeant) && !names.includes('kind');
    return areOptions ? (given as Options) : undefined;
  }

  /** The session hears of the request only with the answer, so one that fails leaves no mark. */
  function requestHint(): void {
    const asked = getLatest();
    const { game, start, last } = asked;
    const progress = queue.progressOf('hint');
    if (asked.ranked || isOver(session.rules, game)) return;
    if (progress && !progress.error && isHinted(asked)) return;
    let isMarked = asked.hintRequested;
    hintFor = asked;
    queue.run('hint', {
      work: async (signal) => playable.findHint?.(game, { start, last, signal }),
      take() {
        if (!getLatest().hintRequested) session.requestHint();
        isMarked = true;
      },
      isWanted: () => isHinted(getLatest()) && (!isMarked || getLatest().hintRequested),
    });
  }

  /** Takes up the work that the session waits for, whoever asked for it. */
  function follow(): void {
    queue.tidy();
    const { ready, hintRequested } = getLatest();
    if (!ready && !queue.progressOf('board')) runOnBoard(jobs.deal());
    if (hintRequested && !queue.progressOf('hint')) requestHint();
  }

  function describe(snapshot: Shot): State {
    const board = queue.progressOf('board');
    const hint = isHinted(snapshot) ? queue.progressOf('hint') : undefined;
    return extend(snapshot, {
      dealing: !!board?.isBusy,
      dealError: board?.error,
      hintRequested: snapshot.hintRequested || !!hint,
      hint: hint?.answer as Hint | undefined,
      hintError: hint?.error,
      thinking: !!hint?.isBusy,
    });
  }

  return {
    session,
    actions: {
      play(given) {
        const move = plain(given);
        inTurn(() => {
          const job = jobs.play(move);
          if (job) runOnBoard(job);
        });
      },
      undo: () => inTurn(session.undo),
      redo: () => inTurn(session.redo),
      seek: (moveCount) => inTurn(() => session.seek(moveCount)),
      restart: () => getSnapshot().ready && session.restart(),
      newGame: (given?: unknown) => runOnBoard(jobs.deal(optionsIn(given))),
      newGameWith: (options) => runOnBoard(jobs.deal(options)),
      load: (start, moves) => runOnBoard(jobs.load(start, moves)),
      reopen: session.reopen,
      requestHint: () => inTurn(requestHint),
      cancelHint: () =>
        inTurn(() => {
          session.cancelHint();
          queue.run('hint');
        }),
      markHelped: () => inTurn(session.markHelped),
    },
    getState(snapshot = getSnapshot()) {
      if (!states.has(snapshot)) states.set(snapshot, describe(snapshot));
      return states.get(snapshot) as State;
    },
    subscribe(listener) {
      const unsubscribe = session.subscribe(listener);
      listeners.add(listener);
      return () => {
        unsubscribe();
        listeners.delete(listener);
      };
    },
    start() {
      if (!views++) {
        unfollow = session.subscribe(follow);
        queue.setRunning(true);
        follow();
        // So that New game is dealt at once. Where this fails, that deal tries again.
        missingDealer(playable, session, getSnapshot().options)
          ?.load()
          .catch(() => {});
      }
      return () => {
        if (--views) return;
        unfollow?.();
        queue.setRunning(false);
      };
    },
  };
}
