import {
  preview,
  rules,
  type Placement,
  type TilesGame,
  type TilesHint,
  type TilesOptions,
} from '@lights/core/tiles';
import type { Binding, Controller, GameProps } from '../game/types';
import { useHandle } from '../game/useHandle';
import { useGame } from '../useGame';

export interface UseNumberTilesProps extends TilesOptions, GameProps<TilesGame, number> {}

export interface TilesController extends Controller<TilesGame, number, TilesOptions, TilesHint> {
  /** What the move that was just played did. */
  readonly placed?: Placement;
}

const loadHint = (): Promise<typeof import('./tasks')> => import('./tasks');

export const binding: Binding<TilesGame, number, TilesOptions, TilesHint> = {
  rules,
  optionNames: ['size', 'cells', 'locked', 'queue', 'score', 'max', 'seed'],
  optionsOf: ({ size }) => ({ size }),
  alwaysRandom: true,
  findHint: async (game) => (await loadHint()).hint(game),
};

/** Number tiles with no interface: state, history and hints. */
export function useNumberTiles(props: UseNumberTilesProps = {}): TilesController {
  const controller = useGame(binding, props);
  const { last } = controller;
  const placed = last?.cause === 'move' ? preview(last.before, last.move as number) : undefined;
  return useHandle(props, { ...controller, placed });
}
