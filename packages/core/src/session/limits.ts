import type { Game } from '../game';
import type { Seat } from './actions';
import type { Setup } from './setup';
import type { Actions } from './types';

const refused = (): undefined => undefined;

/** Takes from a session's actions what `oneBoard` and `ranked` do not allow. */
export function limitActions<G extends Game, Move, Options>(
  { rules, oneBoard, ranked }: Setup<G, Move, Options>,
  seat: Seat<G, Move, Options>,
  actions: Actions<G, Move, Options>,
): Actions<G, Move, Options> {
  if (!oneBoard) return actions;

  function awaitsDeal(): boolean | undefined {
    seat.sync();
    return seat.current().awaitsDeal;
  }

  const onOneBoard: typeof actions = {
    ...actions,
    // The first deal may have been deferred.
    newGame: () => void (awaitsDeal() && actions.newGame()),
    planDeal: () => (awaitsDeal() ? actions.planDeal() : undefined),
    takeDeal: (plan, game) => void (awaitsDeal() && actions.takeDeal(plan, game)),
    load: refused,
    planLoad: refused,
    takeLoad: refused,
  };
  if (!ranked) return onOneBoard;
  return {
    ...onOneBoard,
    play(move) {
      seat.sync();
      // The first end is the last, even under rules that play on.
      const isPlaying = rules.status(seat.current().timeline.game) === 'playing';
      if (isPlaying && !rules.isRigged?.(move)) actions.play(move);
    },
    undo: refused,
    redo: refused,
    seek: refused,
    restart: refused,
    reopen: refused,
    requestHint: refused,
    markHelped: refused,
  };
}
