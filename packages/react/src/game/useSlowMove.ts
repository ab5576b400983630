import type { Game } from '@lights/core';
import type { MovePlan, Session } from '@lights/core/session';
import { useCallback, useRef, useState } from 'react';
import { useAnswer, type Ask } from '../solving/useAnswer';
import type { Playable } from './types';

interface Waiting<G extends Game, Move, Options> {
  readonly session: Session<G, Move, Options>;
  readonly plan: MovePlan<G, Move>;
  /** The moves that were made meanwhile, to be played after it. */
  readonly later: Move[];
}

interface SlowMove<G extends Game, Move, Options> {
  /** Plays at once, or in a worker if the move is slow. It and `cancel` never change. */
  readonly play: (session: Session<G, Move, Options>, move: Move) => void;
  readonly cancel: () => void;
  readonly thinking: boolean;
  readonly error?: Error | undefined;
}

/** Keeps slow moves off the page's thread. Any other change of the game cancels one. */
export function useSlowMove<G extends Game, Move, Options>(
  session: Session<G, Move, Options>,
  game: G,
  playSlowly: Playable<G, Move, Options, unknown>['playSlowly'],
): SlowMove<G, Move, Options> {
  type Own = Waiting<G, Move, Options>;
  const [waiting, setWaiting] = useState<Own>();
  // A second move may come before the next render.
  const underWay = useRef<Own>(undefined);
  if (waiting && (waiting.session !== session || waiting.plan.game !== game)) setWaiting(undefined);

  const [actions] = useState(() => ({
    play(current: Session<G, Move, Options>, move: Move): void {
      const ahead = underWay.current;
      if (
        ahead?.session === current &&
        current.planMove(ahead.plan.move)?.game === ahead.plan.game
      ) {
        ahead.later.push(move);
        return;
      }
      const plan = playSlowly && current.planMove(move);
      underWay.current = plan && { session: current, plan, later: [] };
      if (plan) setWaiting(underWay.current);
      else current.play(move);
    },
    cancel(): void {
      underWay.current = undefined;
      setWaiting(undefined);
    },
  }));

  const { thinking, error } = useAnswer(
    waiting,
    useCallback<Ask<Own, void>>(
      async (asked, { signal }) => {
        const release = (): void => {
          if (underWay.current === asked) underWay.current = undefined;
        };
        signal?.addEventListener('abort', release);
        const played = await playSlowly?.(asked.plan, { signal }).finally(release);
        if (!played || signal?.aborted) return;
        asked.session.takeMove(asked.plan, played);
        for (const move of asked.later) actions.play(asked.session, move);
      },
      [playSlowly, actions],
    ),
  );

  return { ...actions, thinking, error };
}
