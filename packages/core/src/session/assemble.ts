import { refuse } from '../base/check';
import { equal } from '../base/equal';
import { plain } from '../base/plain';
import type { Game } from '../game';
import { begin } from '../timeline';
import { createActions, type Seat } from './actions';
import {
  checkBeforeDeal,
  checkGiven,
  firstOptions,
  givesBoard,
  seedOf,
  sketch,
  withSeed,
} from './deal';
import { limitActions } from './limits';
import type { Setup } from './setup';
import { sitAt, type Sitting } from './sitting';
import { once, takeSnapshot } from './snapshot';
import type { Store } from './store';
import type { Listener, Session } from './types';

/** The game that a session starts with where it finds no save. */
export function firstSitting<G extends Game, Move, Options>(
  setup: Setup<G, Move, Options>,
): Sitting<G, Move, Options> {
  const given = setup.start === undefined ? setup.defaultStart : setup.start;
  if (given !== undefined) return sitAt(begin(checkGiven(setup, given)));
  const options = firstOptions(setup.rules, setup.options);
  const { rules, defersDeal } = setup;
  checkBeforeDeal(setup, options);
  const game =
    defersDeal && rules.createQuickly ? rules.createQuickly(options) : rules.create(options);
  if (!game) return blankSitting(setup);
  return sitAt(begin(checkGiven(setup, game)), { deals: 0, dealt: plain(options) });
}

function blankSitting<G extends Game, Move, Options>(
  setup: Setup<G, Move, Options>,
): Sitting<G, Move, Options> {
  const game = setup.start ?? setup.defaultStart ?? sketch(setup, setup.options);
  return { ...sitAt<G, Move, Options>(begin(game)), awaitsDeal: true };
}

/** Whether the config alone says what the first game is, so that a server can draw it. */
function isPredictable<G extends Game, Move, Options>(setup: Setup<G, Move, Options>): boolean {
  const { rules, options } = setup;
  const saveMayDiffer = (setup.storage || setup.storageKey) && !setup.oneBoard;
  if (saveMayDiffer || setup.unknownToServer) return false;
  if (setup.start || setup.defaultStart || seedOf(options) !== undefined) return true;
  // A given board may still leave something to chance, such as the numbers to come.
  const dealtBy = (seed: number): G => rules.create(withSeed(rules, options, seed));
  return givesBoard(rules, options) && equal(dealtBy(0), dealtBy(1));
}

/** Puts a session together. `store` opens the store when it is first needed. */
export function assemble<G extends Game, Move, Options>(
  setup: Setup<G, Move, Options>,
  listeners: Set<Listener<G, Move, Options>>,
  store: () => Store<G, Move, Options>,
  seat: Seat<G, Move, Options>,
  first: () => Sitting<G, Move, Options>,
): Session<G, Move, Options> {
  function setPaused(paused: boolean): void {
    seat.sync();
    store().setPaused(paused);
  }

  return {
    ...limitActions(setup, seat, createActions(setup, seat)),
    rules: setup.rules,
    now: setup.now,
    getSnapshot: () => store().getSnapshot(),
    getServerSnapshot: once(() =>
      takeSnapshot(setup, isPredictable(setup) ? first() : blankSitting(setup)),
    ),
    subscribe(listener) {
      if (typeof listener !== 'function') refuse('A listener', 'a function', listener);
      // Its own entry, so that the same function can subscribe twice.
      const entry: typeof listener = (snapshot) => listener(snapshot);
      listeners.add(entry);
      return () => {
        listeners.delete(entry);
      };
    },
    pause: () => setPaused(true),
    resume: () => setPaused(false),
    isPaused: () => store().isPaused(),
    expectHeartbeats: (expected) => store().expectHeartbeats(expected),
    sync: () => seat.sync(),
  };
}

export function amendStore<G extends Game, Move, Options>(
  store: Store<G, Move, Options>,
  change: (sitting: Sitting<G, Move, Options>) => Sitting<G, Move, Options>,
): void {
  const next = change(store.current());
  if (next !== store.current()) store.commit(next);
}
