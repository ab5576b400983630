import type { Game, Rules } from '../game';
import type { Seat } from './actions';
import { amendStore, assemble, firstSitting } from './assemble';
import { setUp } from './setup';
import { once } from './snapshot';
import { openStore } from './store';
import type { Listener, Session, SessionConfig } from './types';

/** A game being played: its history, clock, help mark, deals and save. It needs no React or DOM. */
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
