import type { Game } from '../game';
import { restartClearsHelp } from '../history/help';
import { movesBetween } from '../history/steps';
import { givesBoard, optionsThatDeal } from './deal';
import type { Setup } from './setup';
import type { Sitting } from './sitting';
import type { Result, Snapshot } from './types';

/** Does `work` when it is first asked for, and only then. */
export function once<T>(work: () => T): () => T {
  let done: { readonly value: T } | undefined;
  return () => {
    done ??= { value: work() };
    return done.value;
  };
}

/** As a spread, but `moves` stays a getter: a snapshot lists them only when they are read. */
export function extend<Base extends { readonly moves: unknown }, More extends object>(
  base: Base,
  more: More,
): Omit<Base, keyof More> & More {
  const extended: Record<string, unknown> = {
    get moves() {
      return base.moves;
    },
  };
  for (const name in base) if (name !== 'moves') extended[name] = base[name];
  return Object.assign(extended, more) as Base & More;
}

/** Snapshots that differ only in their clock share one list. */
const movesOf = new WeakMap<object, readonly unknown[]>();

export function takeSnapshot<G extends Game, Move, Options>(
  setup: Setup<G, Move, Options>,
  sitting: Sitting<G, Move, Options>,
  saveFailed = false,
): Snapshot<G, Move, Options> {
  const { rules, oneBoard, ranked } = setup;
  const { timeline, clock } = sitting;
  const ready = !sitting.awaitsDeal;
  const { game, start, cursor: moveCount, helped, steps } = timeline;
  const status = ready ? rules.status(game) : 'playing';
  const options = sitting.chosen ?? setup.options;
  const { playedMs, runningSince } = clock;

  // The lists are made on demand, so that a move costs the same however long the game is.
  function listMoves(): readonly Move[] {
    if (!movesOf.has(timeline)) movesOf.set(timeline, movesBetween(steps, 0, moveCount));
    return movesOf.get(timeline) as readonly Move[];
  }

  function describeEnd(): Result<G, Move, Options> {
    const findOptions = once(() => optionsThatDeal(setup, sitting));
    return {
      status,
      moveCount,
      helped,
      playedMs,
      start,
      get moves() {
        return listMoves();
      },
      get options() {
        return findOptions();
      },
    };
  }

  return {
    game,
    start,
    status,
    moveCount,
    lineLength: steps.length,
    helped,
    restartClearsHelp: restartClearsHelp(rules, timeline),
    firstTry: !sitting.retried,
    playedMs,
    runningSince,
    canUndo: !ranked && moveCount > 0,
    canRedo: moveCount < steps.length,
    canReopen: !ranked && !!sitting.aside,
    canDeal: !oneBoard && !givesBoard(rules, options),
    oneBoard,
    ranked,
    options,
    dealtBy: sitting.dealt,
    last: sitting.last,
    result: status === 'playing' ? undefined : describeEnd(),
    hintRequested: !!sitting.hintRequested,
    saveFailed,
    ready,
    get moves() {
      return listMoves();
    },
  };
}
