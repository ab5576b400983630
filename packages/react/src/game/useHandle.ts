import type { Game } from '@lights/core';
import type { Controller } from '@lights/core/internal';
import { useImperativeHandle, useMemo, type Ref } from 'react';
import { useLatest } from '../base/useLatest';
import type { GameHandle } from './types';

/** A game may add its own searches to these. */
const EXTENDED = ['thinking', 'hintError'];

/** Gives `controllerRef` a controller that reads the present state, so it is right inside a callback too. */
export function useHandle<G extends Game, Move, Options>(
  ref: Ref<GameHandle<G, Move>> | undefined,
  controller: Controller<G, Move, Options, unknown>,
  shownState: object,
  getState: () => object,
): void {
  const latest = useLatest({ controller, getState });
  const isWanted = !!ref;
  // A new handle for each change that a site can see, so that a ref which sets state renders
  // again; but not for each render, or that would never settle.
  const handle = useMemo(
    () => isWanted && readThrough(Object.keys(controller), latest),
    // eslint-disable-next-line react-hooks/exhaustive-deps
    [isWanted, shownState, controller.readOnly, controller.thinking, controller.hintError],
  );
  useImperativeHandle(ref, () => handle as GameHandle<G, Move>, [handle]);
}

function readThrough(
  names: readonly string[],
  latest: () => { readonly controller: object; readonly getState: () => object },
): object {
  const handle = {};
  for (const name of names) {
    const get = (): unknown => {
      const { controller, getState } = latest();
      const state = getState();
      return Reflect.get(name in state && !EXTENDED.includes(name) ? state : controller, name);
    };
    Object.defineProperty(handle, name, { get, enumerable: true });
  }
  return handle;
}
