import { checkCell, checkOneOf } from '../check';
import type { Rules, Status } from '../game';
import { AROUND, flood, neighbours } from '../grid';
import { EXPLODED, FLAGGED, HIDDEN, minesAround, stepsAround } from './cells';
import { create, OPTION_NAMES, revive } from './create';
import { deal } from './deal';
import type { MinesGame, MinesMove, MinesOptions } from './types';

export function play(game: MinesGame, move: MinesMove): MinesGame {
  const type = checkOneOf('type', move?.type, ['reveal', 'flag', 'chord'], 'invalid-move');
  const cell = checkCell(move.cell, game.cells.length);
  const shown = game.cells[cell];
  if (status(game) !== 'playing') return game;
  if (type === 'chord') {
    const near = neighbours(game, cell, AROUND);
    const hidden = near.filter((other) => game.cells[other] === HIDDEN);
    const flags = near.filter((other) => game.cells[other] === FLAGGED);
    return hidden.length && flags.length === shown ? reveal(game, hidden) : game;
  }
  if (type === 'reveal') return shown === HIDDEN ? reveal(game, [cell]) : game;
  if (shown >= 0) return game;
  const cells = game.cells.slice();
  cells[cell] = shown === HIDDEN ? FLAGGED : HIDDEN;
  return { ...game, cells };
}

function reveal(game: MinesGame, targets: number[]): MinesGame {
  const start = game.layout ? game.start : targets[0];
  const layout = game.layout ?? deal(game, targets[0]);
  const around = stepsAround(game);
  const cells = game.cells.slice();
  let { safeLeft, lost } = game;
  for (const target of targets) {
    flood(game, target, AROUND, (cell) => {
      if (cells[cell] !== HIDDEN) return false;
      if (layout[cell]) lost = true;
      else safeLeft--;
      cells[cell] = layout[cell] ? EXPLODED : minesAround(layout, around, cell);
      return !cells[cell];
    });
  }
  return { ...game, random: null, layout, start, cells, safeLeft, lost };
}

export function status(game: MinesGame): Status {
  return game.lost ? 'lost' : game.safeLeft ? 'playing' : 'won';
}

/** From the first reveal on: flags before it are only a plan. */
function hasBegun(game: MinesGame): boolean {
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
  status,
  revive,
  optionNames: OPTION_NAMES,
  boardOption: 'layout',
  optionsOf: ({ rows, cols, mines, noGuess, firstClick }) => ({
    rows,
    cols,
    mines,
    noGuess,
    firstClick,
  }),
  restart,
  hasBegun,
};
