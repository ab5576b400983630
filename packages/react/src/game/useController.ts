import { isLightsError, type Game } from '@lights/core';
import type { Session } from '@lights/core/session';
import { useCallback, useMemo, useState } from 'react';
import { useAnswer, type Ask } from '../solving/useAnswer';
import { extend } from './props';
import type { Controller, GameProps, HintContext, Playable } from './types';
import { useLatest } from '../base/useLatest';
import { useOwnSession } from './useOwnSession';
import { useSlowWork } from './useSlowWork';

/** What all games' hooks share: a session's snapshot and actions, its hint, and its slow work. */
export function useController<G extends Game, Move, Options, Hint>(
  playable: Playable<G, Move, Options, Hint>,
  props: GameProps<G, Move, Options>,
  check?: (game: G) => void,
): Controller<G, Move, Options, Hint> {
  type Own = Session<G, Move, Options>;
  const { findHint } = playable;
  const { readOnly = false } = props;
  const [session, snapshot] = useOwnSession(playable, props, check);
  const { game, start, last, hintRequested } = snapshot;

  const hinted = useAnswer(
    useMemo(() => hintRequested && { game, start, last }, [hintRequested, game, start, last]),
    useCallback<Ask<HintContext<G, Move> & { game: G }, Hint | undefined>>(
      async ({ game: asked, ...context }, { signal }) => findHint?.(asked, { ...context, signal }),
      [findHint],
    ),
  );

  const latest = useLatest({ session, readOnly, hinted });
  const slow = useSlowWork(playable, session, game);

  const [actions] = useState(() => {
    function change(act: (current: Own) => void): void {
      if (!latest().readOnly) act(latest().session);
    }

    function changeInTurn(act: (current: Own) => void): void {
      change((current) => slow.inTurn(() => act(current)));
    }

    return {
      play: (move: Move) => changeInTurn((current) => slow.play(current, move)),
      undo: () => changeInTurn((current) => current.undo()),
      redo: () => changeInTurn((current) => current.redo()),
      seek: (moveCount: number) => changeInTurn((current) => current.seek(moveCount)),
      restart: () => change((current) => current.restart()),
      newGame: () => change(slow.deal),
      newGameWith: (options: Options) => change((current) => slow.deal(current, options)),
      load: (first: G, moves?: readonly Move[]) =>
        change((current) => slow.load(current, first, moves)),
      reopen: () => change((current) => current.reopen()),
      requestHint() {
        if (latest().hinted.error) latest().hinted.retry();
        slow.inTurn(latest().session.requestHint);
      },
      cancelHint: () => slow.inTurn(latest().session.cancelHint),
      markHelped: () => slow.inTurn(latest().session.markHelped),
    };
  });

  // Options that no board meets are refused alike, however long it takes to tell.
  if (!snapshot.ready && isLightsError(slow.error)) throw slow.error;

  return extend(snapshot, {
    ...actions,
    session,
    readOnly,
    dealing: slow.thinking,
    dealError: slow.error,
    hint: hinted.answer,
    hintError: hinted.error,
    thinking: hinted.thinking,
  });
}
