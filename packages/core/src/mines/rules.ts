import type { Rules } from '../game';
import { HIDDEN } from './cells';
import { create, OPTION_NAMES, revive } from './create';
import { play, playAll, status } from './play';
import { checkShape } from './shape';
import type { MinesGame, MinesMove, MinesOptions } from './types';

/** From the first reveal on: flags before it are only a plan. */
function hasBegun(game: MinesGame): boolean {
  checkShape(game);
  return game.lost || game.safeLeft < game.cells.length - game.mines;
}

/** The same mines, all hidden again, once the player has seen something of them. */
function restart(game: MinesGame): MinesGame | undefined {
  return hasBegun(game) ? revive({ ...game, cells: game.cells.map(() => HIDDEN) }) : undefined;
}

export const rules: Rules<MinesGame, MinesMove, MinesOptions> = {
  kind: 'mines',
  create,
  play,
  playAll,
  status,
  revive,
  optionNames: OPTION_NAMES,
  boardOption: 'layout',
  optionsOf(game) {
    checkShape(game);
    const { rows, cols, mines, noGuess, firstClick } = game;
    return { rows, cols, mines, noGuess, firstClick };
  },
  restart,
  hasBegun,
};
