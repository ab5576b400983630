import type { Game } from '@lights/core';
import {
  createControlledSession,
  type ControlledSession,
  type Session,
  type Snapshot,
  type StorageLike,
} from '@lights/core/session';
import { useEffect, useInsertionEffect, useReducer, useState } from 'react';
import { createReporter } from './callbacks';
import { part } from './props';
import type { GameProps, Playable } from './types';
import { useHydrated } from '../base/useHydrated';
import { useLatest } from '../base/useLatest';
import { useSession } from './useSession';

// Merely to name `localStorage` throws where it is blocked. A session expects that of these calls.
const browserStorage: StorageLike = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, value) => localStorage.setItem(key, value),
  removeItem: (key) => localStorage.removeItem(key),
};

interface Opened<G extends Game, Move, Options> {
  readonly optionsText: string;
  readonly storageKey: string | undefined;
  readonly session: ControlledSession<G, Move, Options>;
}

/** The session that the props give or describe, with its snapshot. It calls the props' callbacks. */
export function useOwnSession<G extends Game, Move, Options>(
  { rules, dealSlowly }: Playable<G, Move, Options, unknown>,
  props: GameProps<G, Move, Options>,
  check?: (game: G) => void,
): [Session<G, Move, Options>, Snapshot<G, Move, Options>] {
  const { session: given, value, defaultValue, storageKey } = props;
  const [options] = part<Options>(props, rules.optionNames ?? ['seed']);
  const optionsText = JSON.stringify(options);
  const latestProps = useLatest(props);
  const [, renderAgain] = useReducer((count: number) => count + 1, 0);
  const [reporter] = useState(() => createReporter(latestProps));

  function open(previous?: Opened<G, Move, Options>): Opened<G, Move, Options> {
    const hasNewOptions = previous && previous.optionsText !== optionsText;
    const session = createControlledSession(
      rules,
      {
        options,
        defaultStart: hasNewOptions ? undefined : defaultValue,
        storage: storageKey ? browserStorage : undefined,
        storageKey: storageKey || undefined,
        check,
        defersDeal: !!dealSlowly,
      },
      {
        value,
        // Under a parent's `value`, other options are only those of the next deal.
        follows: value && previous?.session,
        onOffer(snapshot) {
          // A parent that refuses does not render, and the next move must start from `value`.
          renderAgain();
          reporter.offered(snapshot);
        },
      },
    );
    session.subscribe(reporter.happened);
    return { optionsText, storageKey, session };
  }

  const [stored, setStored] = useState(() => open());
  const isCurrent = stored.optionsText === optionsText && stored.storageKey === storageKey;
  const opened = given || isCurrent ? stored : open(stored);
  if (opened !== stored) setStored(opened);

  const own = given ? undefined : opened.session;
  useEffect(() => own?.settle(value));
  useEffect(() => own?.close, [own]);
  useInsertionEffect(
    () => given?.subscribe(createReporter(latestProps, given.getSnapshot()).happened),
    [given, latestProps],
  );

  const session = given ?? opened.session;
  const snapshot = useSession(session);
  const hydrated = useHydrated();
  if (!own || !value) return [session, snapshot];
  return [session, hydrated ? own.snapshotFor(value) : own.serverSnapshotFor(value)];
}
