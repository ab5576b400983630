import { checkCell, checkOneOf } from '../base/check';
import type { Status } from '../game';
import { AROUND, flood, neighbours } from '../base/grid';
import { playMany, playOne, type Draft, type Mechanics } from '../base/mechanics';
import { EXPLODED, FLAGGED, HIDDEN, minesAround, stepsAround } from './cells';
import { deal } from './deal';
import { checkShape } from './shape';
import type { MinesGame, MinesMove } from './types';

export const mechanics: Mechanics<MinesGame, MinesMove> = {
  check: checkShape,
  allows,
  copy: (game) => ({ ...game, cells: game.cells.slice() }),
  apply,
};

/**
 * Gives the game after a reveal, a flag or a chord. A move that changes nothing, such as a reveal
 * of a flagged cell or any move after the end, gives back the very same object. A malformed move
 * throws `invalid-move`.
 *
 * The first reveal lays the mines. With `noGuess` it takes longer as the board grows larger and
 * denser, and seconds at a million cells. It throws `impossible` if it finds no such board in a
 * fixed number of steps, as when the mines leave no room for an opening.
 */
export function play(game: MinesGame, move: MinesMove): MinesGame {
  return playOne(mechanics, game, move);
}

export function playAll(game: MinesGame, moves: readonly MinesMove[]): MinesGame {
  return playMany(mechanics, game, moves);
}

/**
 * Gives `'lost'` once a mine is revealed, `'won'` once every safe cell is open, with or without
 * flags, and otherwise `'playing'`.
 */
export function status(game: MinesGame): Status {
  checkShape(game);
  return game.lost ? 'lost' : game.safeLeft ? 'playing' : 'won';
}

/** The hidden cells that a reveal or a chord opens, before any opening spreads. */
export function targetsOf(game: MinesGame, { type, cell }: MinesMove): number[] {
  const { cells } = game;
  if (type === 'reveal') return cells[cell] === HIDDEN ? [cell] : [];
  const near = neighbours(game, cell, AROUND);
  const flags = near.filter((other) => cells[other] === FLAGGED);
  return flags.length === cells[cell] ? near.filter((other) => cells[other] === HIDDEN) : [];
}

function allows(game: MinesGame, move: MinesMove): boolean {
  const type = checkOneOf('type', move?.type, ['reveal', 'flag', 'chord'], 'invalid-move');
  const cell = checkCell(move.cell, game.cells.length);
  if (game.lost || !game.safeLeft) return false;
  return type === 'flag' ? game.cells[cell] < 0 : targetsOf(game, move).length > 0;
}

function apply(draft: Draft<MinesGame>, move: MinesMove): void {
  const { cells } = draft;
  if (move.type === 'flag') cells[move.cell] = cells[move.cell] === HIDDEN ? FLAGGED : HIDDEN;
  else for (const target of targetsOf(draft, move)) reveal(draft, target);
}

function reveal(draft: Draft<MinesGame>, target: number): void {
  if (!draft.layout) {
    draft.layout = deal(draft, target);
    draft.start = target + 0; // -0 would not survive JSON
    draft.random = null;
  }
  const { cells, layout } = draft;
  const around = stepsAround(draft);
  flood(draft, target, AROUND, (cell) => {
    if (cells[cell] !== HIDDEN) return false;
    if (layout[cell]) draft.lost = true;
    else draft.safeLeft--;
    cells[cell] = layout[cell] ? EXPLODED : minesAround(layout, around, cell);
    return !cells[cell];
  });
}
