import { isLightsError, type Game } from '@lights/core';
import type { Session } from '@lights/core/session';
import { useEffect, useRef, useState } from 'react';
import { useAnswer, type Ask, type TaskOptions } from '../solving/useAnswer';
import type { Playable } from './types';

/** A deal, a move or a load that is under way in a worker. */
interface Job<G extends Game, Move, Options> {
  readonly session: Session<G, Move, Options>;
  readonly work: (options: TaskOptions) => Promise<G>;
  readonly take: (game: G) => void;
  /** False once the game that it was meant for has gone. */
  readonly isWanted: () => boolean;
  /** What was asked for meanwhile, to follow it. A deal has no list: the old board plays on. */
  readonly later?: (() => void)[] | undefined;
}

/** Each function stays the same from render to render. */
interface SlowWork<G extends Game, Move, Options> {
  readonly deal: (session: Session<G, Move, Options>, options?: Options) => void;
  readonly play: (session: Session<G, Move, Options>, move: Move) => void;
  readonly load: (session: Session<G, Move, Options>, start: G, moves?: readonly Move[]) => void;
  /** Acts at once, or after the move or the load that is under way. */
  readonly inTurn: (act: () => void) => void;
  readonly thinking: boolean;
  readonly error?: Error | undefined;
}

/** Keeps slow deals and moves off the page's thread, and does all others at once. */
export function useSlowWork<G extends Game, Move, Options>(
  { rules, dealSlowly, playSlowly }: Playable<G, Move, Options, unknown>,
  shown: Session<G, Move, Options>,
  game: G,
): SlowWork<G, Move, Options> {
  type Own = Job<G, Move, Options>;
  const [job, setJob] = useState<Own>();
  // A second move may come before the next render.
  const underWay = useRef<Own>(undefined);

  const [{ run, ...actions }] = useState(() => {
    function begin(next?: Own): void {
      underWay.current = next;
      setJob(next);
    }

    /** For a job that replaces the board. */
    function whileOnBoard(session: Own['session']): () => boolean {
      const { start } = session.getSnapshot();
      return () => session.getSnapshot().start === start;
    }

    function inTurn(act: () => void): void {
      const ahead = underWay.current;
      if (ahead?.later && ahead.isWanted()) ahead.later.push(act);
      else act();
    }

    function deal(session: Own['session'], options?: Options): void {
      const plan = dealSlowly && session.planDeal(options);
      const quick = plan && session.getSnapshot().ready && rules.createQuickly?.(plan.options);
      if (!plan || quick) {
        begin();
        return quick ? session.takeDeal(plan, quick) : session.newGame(options);
      }
      begin({
        session,
        work: (task) =>
          dealSlowly(plan.options, task).catch((error) => {
            if (isLightsError(error) || task.signal?.aborted) throw error;
            // The worker's code did not load. A wait is better than no board.
            return rules.create(plan.options);
          }),
        take: (dealt) => session.takeDeal(plan, dealt),
        isWanted: whileOnBoard(session),
      });
    }

    function play(session: Own['session'], move: Move): void {
      const plan = playSlowly && session.planMove(move);
      if (!plan) return session.play(move);
      begin({
        session,
        work: (task) => playSlowly(plan, task),
        take: (played) => session.takeMove(plan, played),
        isWanted: () => session.planMove(move)?.game === plan.game,
        later: [],
      });
    }

    function load(session: Own['session'], start: G, moves?: readonly Move[]): void {
      const plan = playSlowly && session.planLoad(start, moves);
      begin(
        plan && {
          session,
          work: (task) => playSlowly(plan, task),
          take: (played) => session.takeLoad(plan, played),
          isWanted: whileOnBoard(session),
          later: [],
        },
      );
      if (!plan) session.load(start, moves);
    }

    const run: Ask<Own, void> = async (asked, { signal }) => {
      const release = (): void => {
        if (underWay.current === asked) underWay.current = undefined;
      };
      signal?.addEventListener('abort', release);
      const done = await asked.work({ signal }).finally(release);
      if (signal?.aborted || !asked.isWanted()) return;
      asked.take(done);
      for (const act of asked.later ?? []) inTurn(act);
    };

    return { run, deal, play, load, inTurn };
  });

  const { thinking, error } = useAnswer(job, run);
  // That a job failed is old news once the game has changed.
  const [failedAt, setFailedAt] = useState<G>();
  if (!!error !== !!failedAt) setFailedAt(error && game);
  const isOld = failedAt && error && failedAt !== game;
  if (job && (isOld || job.session !== shown || !job.isWanted())) setJob(undefined);

  const { deal } = actions;
  useEffect(() => {
    if (!shown.getSnapshot().ready) deal(shown);
  }, [shown, deal]);

  return { ...actions, thinking, error };
}
