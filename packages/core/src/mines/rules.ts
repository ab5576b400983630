import type { Rules } from '../game';
import { HIDDEN } from './cells';
import { create, OPTION_NAMES, revive } from './create';
import { dealWithin } from './deal';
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

/** Opens the middle cell, unless the mines are laid already. */
function opening(game: MinesGame): MinesGame {
  checkShape(game);
  const { rows, cols, layout } = game;
  const cell = Math.floor(rows / 2) * cols + Math.floor(cols / 2);
  return layout ? game : play(game, { type: 'reveal', cell });
}

/** Past either, a deal without guesses may take longer than a frame or two. */
const QUICK_CELLS = 1000;
const QUICK_DENSITY = 0.25;
/** So may one on a strip, which keeps running into dead ends. */
const STRIP = { side: 5, cells: 80 };
/** A shorter strip is tried for so many steps: it may have no such board at all. */
const QUICK_STEPS = 2000;

/** The first reveal of a large, dense or narrow board without guesses, which deals it. */
function isSlow(game: MinesGame, move: MinesMove): boolean {
  checkShape(game);
  const { noGuess, layout, cells, mines, rows, cols } = game;
  if (!noGuess || layout || move?.type !== 'reveal' || cells[move.cell] !== HIDDEN) return false;
  if (cells.length > QUICK_CELLS || mines > cells.length * QUICK_DENSITY) return true;
  if (Math.min(rows, cols) > STRIP.side) return false;
  return cells.length > STRIP.cells || !dealWithin(QUICK_STEPS, game, move.cell);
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
  opening,
  hasBegun,
  isSlow,
};
