import { equal } from '../base/equal';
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

const openMiddle = (game: MinesGame): MinesGame =>
  play(game, {
    type: 'reveal',
    cell: Math.floor(game.rows / 2) * game.cols + Math.floor(game.cols / 2),
  });

/** The same mines, hidden again, once the player has seen something of them. */
function restart(game: MinesGame, start?: MinesGame): MinesGame | undefined {
  if (!hasBegun(game)) return undefined;
  const hidden = revive({ ...game, cells: game.cells.map(() => HIDDEN) });
  const isOpening =
    start?.layout && !start.lost && hasBegun(start) && equal(start.cells, openMiddle(hidden).cells);
  if (!isOpening) return hidden;
  // A daily's opening is part of its board: it stays, and to have seen it is no help.
  return game.lost || game.safeLeft < start.safeLeft ? start : undefined;
}

/** Opens the middle cell, unless the mines are laid already. */
function opening(game: MinesGame): MinesGame {
  checkShape(game);
  return game.layout ? game : openMiddle(game);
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

/** Minesweeper's rules as one object, which `createSession`, `verify` and the timeline take. */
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
