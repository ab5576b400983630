import type { Game, SeedOption } from '@lights/core';
import { begin, record, redo, restart, undo, type Timeline } from '@lights/core/timeline';
import { givesBoard, isRunning, type Session } from './session';
import type { Slot } from './storage';
import type { Actions, Binding, Cause, GameProps } from './types';

/** What the actions work on. They write `session`, so that moves in one tick build on each other. */
export interface Live<G extends Game, Move, Options> {
  session: Session<G, Move, Options>;
  options: Options;
  props: GameProps<G, Move>;
  slot?: Slot<G, Move, Options>;
  locked: boolean;
}

type Patch<S> = (session: S) => S;

/** Callbacks fire here, from the event itself: never from a render or an effect, so never twice. */
export function createActions<G extends Game, Move, Options extends SeedOption>(
  binding: Binding<G, Move, Options, unknown>,
  live: Live<G, Move, Options>,
  offer: (session: Session<G, Move, Options>) => void,
  amend: (patch: Patch<Session<G, Move, Options>>) => void,
): Actions<G, Move, Options> {
  type Own = Session<G, Move, Options>;
  const { rules } = binding;

  function change(cause: Cause, timeline: Timeline<G, Move>, more?: Partial<Own>): void {
    const { session, props } = live;
    const before = session.timeline;
    if (live.locked || timeline === before) return;
    const { game, cursor, helped } = timeline;
    const move = timeline.moves[cause === 'undo' ? cursor : cursor - 1];
    const changedAt = Date.now();
    const playedMs =
      more?.playedMs ??
      session.playedMs +
        (isRunning(binding, before) ? Math.max(0, changedAt - session.changedAt) : 0);
    const last = { cause, move, before: before.game };
    offer(
      (live.session = {
        ...session,
        ...more,
        timeline,
        playedMs,
        changedAt,
        last,
        hintRequested: false,
      }),
    );
    props.onChange?.(game, { cause, move });
    if (cause !== 'move') return;
    const result = { status: rules.status(game), moveCount: cursor, helped, playedMs };
    props.onMove?.(move, game);
    if (result.status === 'won') props.onWin?.(game, result);
    if (result.status !== 'playing') props.onEnd?.(game, result);
  }

  function deal(chosen: Options | undefined): void {
    const { deals, timeline } = live.session;
    const own = chosen ?? live.options;
    const { seed = live.options.seed, ...rest } = own;
    const game = rules.create({
      ...(chosen || Object.keys(rest).length ? own : binding.optionsOf(timeline.game)),
      seed: seed === undefined ? seed : `${seed}:${deals + 1}`,
    });
    change('newGame', begin(game), { playedMs: 0, deals: deals + 1, chosen });
  }

  function help(helped: boolean, more?: Partial<Own>): void {
    const patch: Patch<Own> = (session) => ({
      ...session,
      ...more,
      timeline: helped ? { ...session.timeline, helped } : session.timeline,
    });
    live.session = patch(live.session);
    amend(patch);
  }

  return {
    play: (move) => change('move', record(rules, live.session.timeline, move)),
    undo: () => change('undo', undo(rules, live.session.timeline)),
    redo: () => change('redo', redo(rules, live.session.timeline)),
    restart: () => change('restart', restart(rules, live.session.timeline), { playedMs: 0 }),
    newGame() {
      const { chosen } = live.session;
      if (!givesBoard(binding, chosen ?? live.options)) deal(chosen);
    },
    newGameWith: deal,
    load(start, moves = []) {
      const played = moves.reduce((line, move) => record(rules, line, move), begin<G, Move>(start));
      change('load', played, { playedMs: 0 });
    },
    requestHint() {
      if (rules.status(live.session.timeline.game) === 'playing') {
        help(true, { hintRequested: true });
      }
    },
    cancelHint: () => help(false, { hintRequested: false }),
    markHelped: () => help(true),
  };
}
