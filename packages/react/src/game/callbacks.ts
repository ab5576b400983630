import type { Game } from '@lights/core';
import type { Listener, Snapshot } from '@lights/core/session';
import type { GameProps } from './types';

export interface Reporter<G extends Game, Move, Options> {
  /** For a change that waits for a controlling parent. */
  readonly proposed: Listener<G, Move, Options>;
  /** For each snapshot of the session. */
  readonly happened: Listener<G, Move, Options>;
}

/** Turns snapshots into a site's callbacks. Each change is told once, and an end only once it stands. */
export function createReporter<G extends Game, Move, Options>(
  latestProps: () => GameProps<G, Move, Options>,
  first?: Snapshot<G, Move, Options>,
): Reporter<G, Move, Options> {
  const changesTold = new WeakSet<object>();
  const endsTold = new WeakSet<object>(first?.last && [first.last]);

  function proposed({ game, last }: Snapshot<G, Move, Options>): void {
    if (!last || changesTold.has(last)) return;
    changesTold.add(last);
    const { onChange, onMove } = latestProps();
    onChange?.(game, { cause: last.cause, move: last.move });
    if (last.cause === 'move') onMove?.(last.move as Move, game);
  }

  function happened(snapshot: Snapshot<G, Move, Options>): void {
    const { game, last, result } = snapshot;
    if (!last || endsTold.has(last)) return;
    endsTold.add(last);
    const { onWin, onEnd } = latestProps();
    proposed(snapshot);
    if (last.cause !== 'move' || !result) return;
    if (result.status === 'won') onWin?.(game, result);
    onEnd?.(game, result);
  }

  return { proposed, happened };
}
