import type { Game } from '@lights/core';
import { useImperativeHandle } from 'react';
import type { GameHandle, GameProps } from './types';

/** The last step of each game's hook: gives its finished controller to `controllerRef`. */
export function useHandle<G extends Game, Move, Own extends GameHandle<G, Move>>(
  props: GameProps<G, Move>,
  controller: Own,
): Own {
  const { moves, thinking, hintRequested } = controller;
  // Not on every render, or a ref that sets state would never settle. `moves` follows the timeline.
  // eslint-disable-next-line react-hooks/exhaustive-deps
  useImperativeHandle(props.controllerRef, () => controller, [moves, thinking, hintRequested]);
  return controller;
}
