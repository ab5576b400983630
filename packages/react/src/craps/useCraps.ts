import {
  hint,
  rules,
  staked,
  winChance,
  type CrapsGame,
  type CrapsHint,
  type CrapsMove,
  type CrapsOptions,
  type Fraction,
} from '@lights/core/craps';
import { useCallback, useState } from 'react';
import type { Binding, Controller, GameProps } from '../game/types';
import { useHandle } from '../game/useHandle';
import { useGame } from '../useGame';

export interface UseCrapsProps extends CrapsOptions, GameProps<CrapsGame, CrapsMove> {}

export interface CrapsController extends Controller<CrapsGame, CrapsMove, CrapsOptions, CrapsHint> {
  /** The shooter's exact chance to win from here; after a win or a loss, to win the next round. */
  readonly chance: Fraction;
}

export const binding: Binding<CrapsGame, CrapsMove, CrapsOptions, CrapsHint> = {
  rules,
  optionNames: ['chips', 'seed'],
  optionsOf: ({ chips, bets }) => (chips === null ? {} : { chips: chips + staked(bets) }),
};

/** Craps with no interface: the round, the bets, the chance and the history. */
export function useCraps(props: UseCrapsProps = {}): CrapsController {
  const controller = useGame(binding, props);
  const { game, markHelped } = controller;
  // Other games give no hint after a win or a loss, but craps goes on. `true` asks about the game
  // that is rendered next, which keeps `requestHint` the same from render to render.
  const [askedAbout, setAskedAbout] = useState<CrapsGame | boolean>(false);
  if (askedAbout && askedAbout !== game) setAskedAbout(askedAbout === true && game);
  const hintRequested = askedAbout === game;

  return useHandle(props, {
    ...controller,
    chance: winChance(game),
    hintRequested,
    hint: hintRequested ? hint(game) : undefined,
    requestHint: useCallback(() => {
      markHelped();
      setAskedAbout(true);
    }, [markHelped]),
    cancelHint: useCallback(() => setAskedAbout(false), []),
  });
}
