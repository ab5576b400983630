import { isLightsError, LightsError, type Game } from '@lights/core';
import { extend, type Controller } from '@lights/core/internal';
import { useEffect, useSyncExternalStore } from 'react';
import { useHydrated } from '../base/useHydrated';
import type { HookDefinition } from './types';
import { useHandle } from './useHandle';
import { useOnShow } from './useSession';
import type { Source } from './useSource';

const noExtras = (): object => ({});

/** All that a game's hook returns, with a new render on each change. */
export function useController<G extends Game, Move, Options, Hint, Extras extends object>(
  definition: HookDefinition<G, Move, Options, Hint, Extras>,
  { controller, actions, own, props }: Source<G, Move, Options, Hint>,
): Controller<G, Move, Options, Hint> & Extras {
  const { session, subscribe, getState } = controller;
  const { value, readOnly = false } = props;
  const { useExtras = noExtras } = definition;
  const stored = useSyncExternalStore(subscribe, getState, () =>
    getState(session.getServerSnapshot()),
  );
  const hydrated = useHydrated();
  const state =
    own && value
      ? getState(hydrated ? own.snapshotFor(value) : own.serverSnapshotFor(value))
      : stored;
  useEffect(() => controller.start(), [controller]);
  useOnShow(session, stored.runningSince);
  // Options that no board meets are refused alike, however long it takes to tell.
  if (!state.ready && isLightsError(state.dealError)) throw state.dealError;
  if (props.ranked && !state.ranked) {
    throw new LightsError('invalid-option', 'ranked needs a session that was created as ranked');
  }

  const common = extend(state, { ...actions, session, readOnly });
  const whole = extend(common, useExtras(common)) as typeof common & Extras;
  useHandle(props.controllerRef, whole, state, getState);
  return whole;
}
