import { checkMethods } from '../base/check';
import { equal } from '../base/equal';
import type { Game, Rules } from '../game';
import { begin } from '../timeline';
import type { Seat } from './actions';
import { amendStore, assemble, firstSitting } from './assemble';
import { checkGiven } from './deal';
import { setUp, type Setup } from './setup';
import { sitAt, type Sitting } from './sitting';
import { once, takeSnapshot } from './snapshot';
import { openStore, type Found } from './store';
import type { Listener, Session, SessionConfig, Snapshot } from './types';

export interface Control<G extends Game, Move, Options> extends Pick<
  Setup<G, Move, Options>,
  'unknownToServer'
> {
  /** The owner's game at first. While it has none, the session is an ordinary one. */
  readonly value?: G | undefined;
  /** Hears of a change that waits for the owner. Subscribers hear of it once it is taken. */
  readonly onProposal: Listener<G, Move, Options>;
  /** A session under other options, whose game goes on in this one. */
  readonly follows?: ControlledSession<G, Move, Options> | undefined;
}

/** A session whose game belongs to someone else, such as a parent component with a `value`. */
export interface ControlledSession<G extends Game, Move, Options> extends Session<
  G,
  Move,
  Options
> {
  /** What the snapshot would be after `settle(value)`. It changes nothing, so a render may ask. */
  readonly snapshotFor: (value: G) => Snapshot<G, Move, Options>;
  /** The same for a server, which knows no save. */
  readonly serverSnapshotFor: (value: G) => Snapshot<G, Move, Options>;
  /** The owner's answer. History goes on where `value` is a game that was proposed. */
  readonly settle: (value: G | undefined) => void;
  /** For an owner that has gone without a word: takes the changes that it has not answered. */
  readonly close: () => void;
  readonly current: () => Sitting<G, Move, Options>;
  /** The snapshot with the changes that the owner has not answered yet. */
  readonly getLatest: () => Snapshot<G, Move, Options>;
}

/** How many proposals an owner may fall behind by. */
const MAX_PROPOSALS = 16;

export function createControlledSession<G extends Game, Move, Options>(
  rules: Rules<G, Move, Options>,
  config: SessionConfig<G, Options>,
  control: Control<G, Move, Options>,
): ControlledSession<G, Move, Options> {
  type Own = Sitting<G, Move, Options>;
  checkMethods('control', control, ['onProposal']);
  const { value: firstValue, onProposal, follows, unknownToServer } = control;
  const setup = { ...setUp(rules, config), unknownToServer };
  const listeners = new Set<Listener<G, Move, Options>>();
  const inherited = follows && { ...follows.current(), chosen: undefined };
  const fresh = (game: G): Own => sitAt(begin(checkGiven(setup, game)));
  const first = once(() => inherited ?? (firstValue ? fresh(firstValue) : firstSitting(setup)));
  // Not opened on a server, which would deal a board only to throw it away.
  const store = once(() => openStore(setup, listeners, first, firstValue));
  let isOwned = !!firstValue;
  /** The changes since the owner last answered. They build on each other. */
  let draft: Own[] = [];
  /** Each proposal, latest first, as the changes that lead to it from the store's sitting. */
  let proposals: Own[][] = [];
  /** The last game that the owner brought in from outside. */
  let foreign: Found<G, Move, Options> | undefined;
  const previews = new WeakMap<Own, Snapshot<G, Move, Options>>();

  const isAt = (sitting: Own | undefined, value: G): boolean =>
    equal(sitting?.timeline.game, value);

  function proposalOf(value: G): Own[] | undefined {
    return proposals.find((changes) => isAt(changes.at(-1), value));
  }

  function findForeign(value: G): Found<G, Move, Options> {
    if (!foreign || !isAt(foreign.sitting, value)) {
      const { deals } = store().current();
      foreign = store().find(value) ?? { sitting: { ...fresh(value), deals } };
    }
    return foreign;
  }

  function preview(sitting: Own): Snapshot<G, Move, Options> {
    const snapshot = previews.get(sitting) ?? takeSnapshot(setup, sitting);
    previews.set(sitting, snapshot);
    return snapshot;
  }

  function take(changes: Own[]): void {
    // Later proposals still stand: an owner that is behind will come to each of them in turn.
    const { last } = changes.at(-1) ?? {};
    const restOf = (later: Own[]): Own[] =>
      later[changes.length - 1]?.last === last ? later.slice(changes.length) : later;
    proposals = proposals.slice(0, proposals.indexOf(changes)).map(restOf);
    draft = [];
    for (const sitting of changes) store().commit(sitting);
  }

  const seat: Seat<G, Move, Options> = {
    sync() {
      if (!draft.length) store().sync(isOwned ? store().current().timeline.game : undefined);
    },
    current: () => draft.at(-1) ?? store().current(),
    propose(sitting) {
      if (!isOwned) return store().commit(sitting);
      draft = [...draft, sitting];
      proposals = [draft, ...proposals.slice(0, MAX_PROPOSALS)];
      onProposal(preview(sitting));
    },
    amend(change) {
      proposals = proposals.map((changes) => changes.with(-1, change(changes.at(-1) as Own)));
      if (draft.length) draft = proposals[0];
      amendStore(store(), change);
    },
  };

  return {
    ...assemble(setup, listeners, store, seat, first),
    current: () => store().current(),
    getLatest: () => (draft.length ? preview(seat.current()) : store().getSnapshot()),
    snapshotFor(value) {
      const proposed = proposalOf(value)?.at(-1);
      if (proposed) return preview(proposed);
      if (isAt(store().current(), value)) return store().getSnapshot();
      return preview(findForeign(value).sitting);
    },
    serverSnapshotFor: (value) => preview(isAt(first(), value) ? first() : fresh(value)),
    settle(value) {
      isOwned = !!value;
      draft = [];
      if (!value) return;
      const taken = proposalOf(value);
      if (taken) return take(taken);
      if (isAt(store().current(), value)) return;
      const found = findForeign(value);
      proposals = [];
      foreign = undefined;
      store().turnTo(found);
    },
    close() {
      if (draft.length) take(draft);
    },
  };
}
