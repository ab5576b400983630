import type { Game } from '@lights/core';
import type { DealPlan, Session } from '@lights/core/session';
import { useCallback, useMemo, useState } from 'react';
import { useAnswer, type Ask } from '../solving/useAnswer';
import { extend } from './props';
import type { Controller, GameProps, HintContext, Playable } from './types';
import { useLatest } from './useLatest';
import { useOwnSession } from './useOwnSession';
import { useSlowMove } from './useSlowMove';

interface SlowDeal<G extends Game, Move, Options> {
  readonly session: Session<G, Move, Options>;
  readonly plan: DealPlan<Options>;
  /** The board that it is to replace. */
  readonly after: G;
}

/** What all games' hooks share: a session's snapshot and actions, its hint, and its slow deals. */
export function useController<G extends Game, Move, Options, Hint>(
  { rules, findHint, slowDeals, playSlowly }: Playable<G, Move, Options, Hint>,
  props: GameProps<G, Move, Options>,
  check?: (game: G) => void,
): Controller<G, Move, Options, Hint> {
  const { readOnly = false } = props;
  const [session, snapshot] = useOwnSession(rules, props, check);
  const { game, start, last, hintRequested } = snapshot;

  const hinted = useAnswer(
    useMemo(() => hintRequested && { game, start, last }, [hintRequested, game, start, last]),
    useCallback<Ask<HintContext<G, Move> & { game: G }, Hint | undefined>>(
      async ({ game: asked, ...context }, { signal }) => findHint?.(asked, { ...context, signal }),
      [findHint],
    ),
  );

  const latest = useLatest({ session, readOnly, hinted });
  const [slowDeal, setSlowDeal] = useState<SlowDeal<G, Move, Options>>();

  const slowMove = useSlowMove(session, game, playSlowly);

  const [actions] = useState(() => {
    const playable = (): Session<G, Move, Options> | undefined =>
      latest().readOnly ? undefined : latest().session;

    function deal(options?: Options): void {
      const current = playable();
      if (current) slowMove.cancel();
      const plan = slowDeals && current?.planDeal(options);
      if (current && plan && slowDeals.isSlow(plan.options)) {
        setSlowDeal({ session: current, plan, after: current.getSnapshot().start });
      } else {
        setSlowDeal(undefined);
        current?.newGame(options);
      }
    }

    return {
      play(move: Move) {
        const current = playable();
        if (current) slowMove.play(current, move);
      },
      undo: () => playable()?.undo(),
      redo: () => playable()?.redo(),
      seek: (moveCount: number) => playable()?.seek(moveCount),
      restart: () => playable()?.restart(),
      newGame: () => deal(),
      newGameWith: deal,
      load: (first: G, moves?: readonly Move[]) => playable()?.load(first, moves),
      reopen: () => playable()?.reopen(),
      requestHint() {
        if (latest().hinted.error) latest().hinted.retry();
        latest().session.requestHint();
      },
      cancelHint: () => latest().session.cancelHint(),
      markHelped: () => latest().session.markHelped(),
    };
  });

  const dealt = useAnswer(
    slowDeal?.session === session && slowDeal.after === start && slowDeal,
    useCallback<Ask<SlowDeal<G, Move, Options>, void>>(
      async ({ session: waiting, plan }, { signal }) => {
        const next = await slowDeals?.deal(plan.options, { signal });
        if (!next || signal?.aborted) return;
        waiting.takeDeal(plan, next);
        setSlowDeal(undefined);
      },
      [slowDeals],
    ),
  );

  // That a deal failed is old news once the game has changed.
  const [failedAt, setFailedAt] = useState<G>();
  if (dealt.error && !failedAt) setFailedAt(game);
  if (failedAt && (!dealt.error || failedAt !== game)) {
    setFailedAt(undefined);
    if (dealt.error) setSlowDeal(undefined);
  }

  return extend(snapshot, {
    ...actions,
    session,
    readOnly,
    dealing: dealt.thinking || slowMove.thinking,
    dealError: dealt.error ?? slowMove.error,
    hint: hinted.answer,
    hintError: hinted.error,
    thinking: hinted.thinking,
  });
}
