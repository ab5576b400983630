import type { Game } from '@lights/core';
import { useImperativeHandle, useMemo, type Ref } from 'react';
import type { Controller, GameHandle } from './types';
import { useLatest } from '../base/useLatest';

/** Gives `controllerRef` a controller that reads the session, and so is right inside a callback too. */
export function useHandle<G extends Game, Move, Options>(
  ref: Ref<GameHandle<G, Move>> | undefined,
  controller: Controller<G, Move, Options, unknown>,
): void {
  const latest = useLatest(controller);
  const { session, game, last, helped, hintRequested, runningSince, saveFailed } = controller;
  const { ready, readOnly, thinking, dealing, hintError } = controller;
  const isWanted = !!ref;
  const handle = useMemo(
    () => (isWanted ? readThrough(Object.keys(controller), latest) : undefined),
    // A new handle for each change that a site can see, so that a ref which sets state renders
    // again; but not for each render, or that would never settle.
    // eslint-disable-next-line react-hooks/exhaustive-deps
    [
      isWanted,
      session,
      game,
      last,
      helped,
      hintRequested,
      runningSince,
      saveFailed,
      ready,
      readOnly,
      thinking,
      dealing,
      hintError,
    ],
  );
  useImperativeHandle(ref, () => handle as GameHandle<G, Move>, [handle]);
}

function readThrough<G extends Game, Move, Options>(
  names: readonly string[],
  latest: () => Controller<G, Move, Options, unknown>,
): GameHandle<G, Move> {
  const handle = {};
  for (const name of names) {
    const get = (): unknown => {
      const snapshot = latest().session.getSnapshot();
      return Reflect.get(name in snapshot ? snapshot : latest(), name);
    };
    Object.defineProperty(handle, name, { get, enumerable: true });
  }
  return handle as GameHandle<G, Move>;
}
