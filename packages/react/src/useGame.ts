import type { Game, SeedOption } from '@lights/core';
import { begin } from '@lights/core/timeline';
import { useEffect, useInsertionEffect, useMemo, useState } from 'react';
import { createActions, type Live } from './game/actions';
import { equal } from './game/equal';
import { givesBoard, isRunning, openSession, part, type Session } from './game/session';
import { readSlot, writeSlot, type Slot } from './game/storage';
import type { Binding, Controller, GameProps } from './game/types';
import { useAnswer } from './solving/useAnswer';
import { useHydrated } from './useHydrated';

interface State<G extends Game, Move, Options> {
  /** The props that `session` was opened for. Others open a new one. */
  readonly identity: string;
  readonly session: Session<G, Move, Options>;
  /** The session last handed to a controlling parent, until `value` takes it up. */
  readonly offer?: Session<G, Move, Options>;
  readonly slot?: Slot<G, Move, Options>;
}

/** The one bridge from a timeline to React. Each game's hook is a binding of it. */
export function useGame<G extends Game, Move, Options extends SeedOption, Hint = never>(
  binding: Binding<G, Move, Options, Hint>,
  props: Options & GameProps<G, Move>,
  /** True while the rules cannot yet deal these options. */
  waiting?: boolean,
): Controller<G, Move, Options, Hint> {
  type Own = State<G, Move, Options>;
  const { rules } = binding;
  const { value, defaultValue, storageKey, readOnly = false } = props;
  const [options] = part<Options>(props, binding.optionNames);
  const optionsText = JSON.stringify(options);
  const given = value ?? defaultValue;
  const known =
    (given ?? options.seed) !== undefined ||
    (givesBoard(binding, options) && !binding.alwaysRandom);
  const ready = (useHydrated() || (known && !storageKey)) && !(waiting && !given);
  const identity = `${ready} ${storageKey} ${optionsText}`;

  function open(previous?: Own): Own {
    const slot = ready && storageKey ? readSlot(rules, storageKey, optionsText) : undefined;
    const first = (): G =>
      value ??
      (previous && !previous.identity.endsWith(optionsText) ? undefined : defaultValue) ??
      rules.create(ready ? options : { ...options, seed: 0 });
    // Under a parent's `value`, other options are only those of the next deal.
    const kept = value && previous && { ...previous.session, chosen: undefined };
    return { identity, slot, session: slot?.found ?? kept ?? openSession(begin(first())) };
  }

  const [stored, setState] = useState(open);
  let state = stored.identity === identity ? stored : open(stored);
  if (value) {
    const { session, offer, slot } = state;
    if (offer && equal(offer.timeline.game, value)) {
      state = { ...state, offer: undefined, session: offer };
    } else if (!equal(session.timeline.game, value)) {
      state = {
        ...state,
        offer: undefined,
        slot: slot && { ...slot, taken: true },
        session: { ...openSession(begin(value)), deals: session.deals },
      };
    }
  }
  if (state !== stored) setState(state);

  const { session, slot } = state;
  const { timeline, hintRequested = false } = session;
  const { game, cursor, start, helped, moves } = timeline;

  const [live] = useState({} as Live<G, Move, Options>);
  const [actions] = useState(() =>
    createActions(
      binding,
      live,
      (next) => {
        // Not left to the effect: a callback may be about to take the game off the page.
        if (live.slot && !live.props.value) writeSlot(live.slot, next);
        setState((old) => ({ ...old, [live.props.value ? 'offer' : 'session']: next }));
      },
      (patch) =>
        setState((old) => ({
          ...old,
          session: patch(old.session),
          offer: old.offer && patch(old.offer),
        })),
    ),
  );
  // Insertion effects run before any child's effect can call an action, and are quiet on a server.
  useInsertionEffect(
    () => void Object.assign(live, { options, props, slot, locked: readOnly || !ready }),
  );
  // Only when the state is new: a render for another reason must not drop a move on its way.
  useInsertionEffect(() => void Object.assign(live, { session: state.session }), [live, state]);

  const [saveFailed, setSaveFailed] = useState(false);
  useEffect(() => {
    // Setting the same value on every move would count towards React's limit of nested updates.
    // eslint-disable-next-line react-hooks/set-state-in-effect -- only the write tells whether it works
    if (saveFailed !== (!!slot && !writeSlot(slot, session))) setSaveFailed(!saveFailed);
  }, [slot, session, saveFailed]);
  useEffect(() => {
    if (!slot) return;
    const followOtherTab = ({ key }: StorageEvent): void => {
      if (key !== slot.key) return;
      const next = readSlot(rules, key, slot.options);
      setState((old) => ({ ...old, slot: next, session: next.found ?? old.session }));
    };
    addEventListener('storage', followOtherTab);
    return () => removeEventListener('storage', followOtherTab);
  }, [rules, slot]);

  const { answer, error, thinking } = useAnswer(hintRequested && game, binding.findHint);
  const dealOptions = session.chosen ?? options;

  return {
    ...actions,
    game,
    start,
    status: rules.status(game),
    moves: useMemo(() => timeline.moves.slice(0, timeline.cursor), [timeline]),
    moveCount: cursor,
    helped,
    options: dealOptions,
    last: session.last,
    ready: ready || !!value,
    readOnly,
    canUndo: cursor > 0,
    canRedo: cursor < moves.length,
    canDeal: !givesBoard(binding, dealOptions),
    playedMs: session.playedMs,
    runningSince: isRunning(binding, timeline) ? session.changedAt : undefined,
    saveFailed,
    hintRequested,
    hint: answer,
    hintError: error,
    thinking,
  };
}
