import { isLightsError } from '../base/errors';
import type { Game } from '../game';
import type { Part, Playable } from './playable';
import type { Job } from './queue';
import type { Session } from './types';

/** Each of these acts at once where that is quick, and else gives the job that will. */
export interface BoardJobs<G, Move, Options> {
  deal(options?: Options): Job<G> | undefined;
  play(move: Move): Job<G> | undefined;
  load(start: G, moves?: readonly Move[]): Job<G> | undefined;
}

/** The code that has yet to load before a session can deal under these options. */
export function missingDealer<G extends Game, Move, Options>(
  playable: Playable<G, Move, Options, unknown>,
  { rules }: Session<G, Move, Options>,
  options: Options,
): Part | undefined {
  // A session on an engine's own rules has its dealer.
  const dealer = rules === playable.rules ? playable.dealerFor?.(options) : undefined;
  return dealer?.module ? undefined : dealer;
}

export function boardJobs<G extends Game, Move, Options>(
  playable: Playable<G, Move, Options, unknown>,
  session: Session<G, Move, Options>,
): BoardJobs<G, Move, Options> {
  const { dealSlowly, playSlowly } = playable;
  const { rules, getSnapshot } = session;

  function whileOnBoard(): () => boolean {
    const { start } = getSnapshot();
    return () => getSnapshot().start === start;
  }

  return {
    deal(given) {
      const plan = dealSlowly && session.planDeal(given);
      if (!plan) return void session.newGame(given);
      const { options } = plan;
      const { ready } = getSnapshot();
      // A first deal that waits has had its quick try.
      const quick = ready && rules.createQuickly?.(options);
      if (quick) return void session.takeDeal(plan, quick);
      return {
        async work(signal) {
          const dealer = missingDealer(playable, session, options);
          // Where it does not load, the worker has a dealer of its own.
          const hasCome = await dealer?.load().catch(() => false);
          return (
            (hasCome ? rules.createQuickly?.(options) : undefined) ??
            dealSlowly(options, { signal }).catch((error) => {
              if (isLightsError(error) || signal.aborted || (dealer && !hasCome)) throw error;
              // The worker's code did not load. A wait is better than no board.
              return rules.create(options);
            })
          );
        },
        take: (dealt) => session.takeDeal(plan, dealt),
        isWanted: whileOnBoard(),
        // A board that is there plays on until the next has come.
        holdsUp: !ready,
      };
    },

    play(move) {
      const plan = playSlowly && session.planMove(move);
      if (!plan) return void session.play(move);
      return {
        work: (signal) => playSlowly(plan, { signal }),
        take: (played) => session.takeMove(plan, played),
        isWanted: () => session.planMove(move)?.game === plan.game,
        holdsUp: true,
      };
    },

    load(start, moves) {
      const plan = playSlowly && session.planLoad(start, moves);
      if (!plan) return void session.load(start, moves);
      return {
        work: (signal) => playSlowly(plan, { signal }),
        take: (played) => session.takeLoad(plan, played),
        isWanted: whileOnBoard(),
        holdsUp: true,
      };
    },
  };
}
