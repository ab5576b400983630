import { fail } from '../base/errors';
import { AROUND, neighbours, range } from '../base/grid';
import { resumeRandom, type Random, type RandomState } from '../base/random';
import { indexesOf, minesAround, stepsAround } from './cells';
import { createReasoner, OPEN, UNKNOWN } from './reasoner';
import type { MinesGame } from './types';

// Released seeds depend on every draw in this file, and on the order of the reasoner's steps.

export function deal(game: MinesGame, start: number): number[] {
  return (
    dealWithin(300_000 + 20 * game.cells.length, game, start) ??
    fail('impossible', 'No board without guesses was found: use fewer mines.')
  );
}

/** Lays the mines evenly, clear of the first click. Gives up on a board without guesses after `maxSteps`. */
export function dealWithin(maxSteps: number, game: MinesGame, start: number): number[] | undefined {
  const random = resumeRandom(game.random as RandomState);
  const size = game.cells.length;
  const opening = [start, ...neighbours(game, start, AROUND)];
  const opens = game.noGuess || game.firstClick === 'opening';
  const clear = opens && game.mines + opening.length <= size ? opening : [start];
  const allowed = range(size).filter((cell) => !clear.includes(cell));
  const layout = Array<number>(size).fill(0);
  for (let laid = 0; laid < game.mines; laid++) {
    swap(allowed, laid, laid + random.below(allowed.length - laid));
    layout[allowed[laid]] = 1;
  }
  const isDone = !game.noGuess || removeGuesses(game, layout, start, allowed, random, maxSteps);
  return isDone ? layout : undefined;
}

/**
 * Plays the board by reasoning and, wherever that sticks, swaps an undecided cell on the frontier
 * with any other undecided cell. What the reasoner concludes holds whatever lies in the cells that
 * it leaves undecided, so a swap never spoils an earlier step. Only at a dead end, such as a last
 * 50/50, does it move mines from anywhere into the safe cells left, and play the board again.
 */
function removeGuesses(
  game: MinesGame,
  layout: number[],
  start: number,
  allowed: readonly number[],
  random: Random,
  maxSteps: number,
): boolean {
  const size = layout.length;
  const around = stepsAround(game);
  for (let steps = 0; steps < maxSteps; steps += size) {
    const frontier: number[] = [];
    const undecided = [...allowed];
    // Safe cells, then mines. Once either runs out, the mine counter tells the rest.
    const left = [size - game.mines, game.mines];
    let patience = 0;
    const open = (cell: number): void => read(cell, minesAround(layout, around, cell));
    const { known, read, settle, advance } = createReasoner(size, around, (cell, mine) => {
      left[mine]--;
      patience = 40;
      if (mine) return;
      open(cell);
      for (const step of around(cell)) if (!known[cell + step]) frontier.push(cell + step);
    });
    const draw = (cells: number[]): number => {
      while (cells.length) {
        const index = random.below(cells.length);
        if (!known[cells[index]]) return cells[index];
        swap(cells, index, cells.length - 1);
        cells.pop();
      }
      return -1;
    };
    for (settle(start, 0); patience--; steps++) {
      while (advance());
      if (left.includes(0)) return true;
      const pair = [draw(frontier), draw(undecided)];
      if (pair[0] < 0) break;
      if (layout[pair[0]] === layout[pair[1]]) continue;
      swap(layout, pair[0], pair[1]);
      for (const cell of pair) {
        for (const step of around(cell)) if (known[cell + step] === OPEN) open(cell + step);
      }
    }
    const mines = indexesOf(layout, 1);
    for (const cell of indexesOf(known, UNKNOWN)) {
      if (layout[cell]) continue;
      const moved = random.below(mines.length);
      swap(layout, cell, mines[moved]);
      mines[moved] = cell;
    }
  }
  return false;
}

function swap(list: number[], first: number, second: number): void {
  const kept = list[first];
  list[first] = list[second];
  list[second] = kept;
}
