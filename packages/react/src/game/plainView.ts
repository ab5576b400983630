import type { Game } from '@lights/core';
import { hintAction } from '../frame/actions';
import type { CommonLabels } from '../labels/common';
import type { Words } from '../labels/phrase';
import type { View } from './definition';
import type { Controller } from '@lights/core/internal';

interface Context {
  readonly labels: object;
  readonly props: object;
  readonly shows: (part: string) => boolean;
}

type UseView<G extends Game, Move, Options, BoardOwn> = (
  controller: Controller<G, Move, Options, unknown>,
  context: Context,
) => View<G, BoardOwn>;

/** For a game that says nothing of its frame: the count of moves, a hint, the goal and the outcome. */
export function plainView<G extends Game, Move, Options, BoardOwn>(definition: {
  readonly findHint?: unknown;
}): { parts: string[]; useView: UseView<G, Move, Options, BoardOwn> } {
  const useView: UseView<G, Move, Options, BoardOwn> = (
    controller,
    { labels: words, props, shows },
  ) => {
    const labels = words as Words<CommonLabels> & { readonly goal?: string | undefined };
    const { status, moveCount, helped, hint } = controller;
    const advice = hint ? labels.followHint : undefined;
    return {
      stats: [{ name: 'moves', label: labels.moves, value: moveCount }],
      actions: definition.findHint ? [hintAction(controller, labels)] : [],
      announcement: labels.moved(moveCount),
      message: status === 'playing' ? advice : labels.outcome(status, moveCount, helped),
      aside: shows('goal') && labels.goal,
      board: {
        ...props,
        hint: (hint as { readonly move?: Move | undefined } | undefined)?.move,
      } as object as BoardOwn & object,
    };
  };
  return { parts: ['moves', 'hint', 'goal'], useView };
}
