import type { Game } from '@lights/core';
import type { Controller } from '@lights/core/internal';
import type { GridProps } from './types';

/** The game that a controller's grid shows, and its way to play where it may be played. */
export function gridOf<G extends Game, Move, Options>(
  controller: Controller<G, Move, Options, unknown>,
): Omit<GridProps<G, Move, never>, 'labels'> {
  const { game, ready, readOnly, ranked, status, session, play } = controller;
  const goesOn = status === 'playing' || (!ranked && !!session.rules.playsOn?.(game));
  return { game, blank: !ready, onPlay: ready && !readOnly && goesOn ? play : undefined };
}
