import type { Game, Rules } from '../game';
import type { Seat } from './actions';
import { amendStore, assemble, firstSitting } from './assemble';
import { setUp } from './setup';
import { once } from './snapshot';
import { openStore } from './store';
import type { Listener, Session, SessionConfig } from './types';

/**
 * Starts a session: a game that is being played, with its history, its clock, its help mark and its
 * save. It needs no React or DOM. `rules` is what an engine exports under that name. Wrong options,
 * or an unknown name in the config, throw a {@link LightsError}.
 *
 * @example
 * ```ts
 * import { rules } from '@lights/core';
 * import { createSession } from '@lights/core/session';
 *
 * const session = createSession(rules, { options: { preset: 'classic', seed: 'monday' } });
 * session.play(12);
 * session.undo();
 * const { moveCount, canRedo, helped } = session.getSnapshot();
 * console.log(moveCount, canRedo, helped); // 0 true true
 * ```
 */
export function createSession<G extends Game, Move, Options>(
  rules: Rules<G, Move, Options>,
  config: SessionConfig<G, NoInfer<Options>> = {},
): Session<G, Move, Options> {
  const setup = setUp(rules, config);
  const listeners = new Set<Listener<G, Move, Options>>();
  const first = once(() => firstSitting(setup));
  const store = openStore(setup, listeners, first);
  const seat: Seat<G, Move, Options> = {
    sync: store.sync,
    current: store.current,
    propose: store.commit,
    amend: (change) => amendStore(store, change),
  };
  return assemble(setup, listeners, () => store, seat, first);
}
