import * as toggle from '@lights/core';
import * as chain from '@lights/core/chain';
import * as craps from '@lights/core/craps';
import * as dice from '@lights/core/dice';
import * as mines from '@lights/core/mines';
import * as tiles from '@lights/core/tiles';
import { fireEvent, screen } from '@testing-library/react';
import * as sliding from 'virtual:seventh-game';
import * as lights from '../index';
import { cellAt } from './board';

const clickCell = (cell) => fireEvent.click(cellAt(cell));
const clickThrow = () => fireEvent.click(screen.getByRole('button', { name: 'Throw' }));

/** The shortest way to the end, for a game with no solver of its own to ask. */
function searchSlides(game) {
  const lines = [[game]];
  for (const [board, first] of lines) {
    if (sliding.rules.status(board) === 'won') return first;
    for (let cell = 0; cell < 9; cell++) {
      const next = sliding.rules.play(board, cell);
      if (next !== board) lines.push([next, first ?? cell]);
    }
  }
}

function describeGame(game) {
  const { rules, options, nextMove } = game;
  const start = rules.create(options);
  // A line to the end of the game; for dice, which have none, a few throws.
  const line = [];
  let end = start;
  while (rules.status(end) === 'playing' && (game.ends !== false || line.length < 3)) {
    line.push(nextMove(end));
    end = rules.play(end, line.at(-1));
  }
  if (line.length < 3) throw new Error(`The ${rules.kind} game of the tests is too short`);
  const after = (count) =>
    line.slice(0, count).reduce((state, move) => rules.play(state, move), start);
  return { kind: rules.kind, ends: true, hasCells: true, ...game, start, line, end, after };
}

/** Every game, with what a test needs in order to play it. */
export const GAMES = [
  {
    rules: toggle.rules,
    parts: [lights.TogglePuzzle, lights.useTogglePuzzle, lights.ToggleBoard],
    options: { preset: 'classic', par: 4, seed: 'all' },
    wrong: { rows: 0 },
    nextMove: (game) => toggle.hint(game).move,
    click: clickCell,
  },
  {
    rules: mines.rules,
    parts: [lights.Minesweeper, lights.useMinesweeper, lights.MinesBoard],
    options: { rows: 5, cols: 5, mines: 5, noGuess: true, seed: 'all' },
    wrong: { mines: -1 },
    nextMove: (game) => mines.hint(game).move,
    click: ({ cell }) => clickCell(cell),
  },
  {
    rules: chain.rules,
    parts: [lights.BigChain, lights.useBigChain, lights.ChainBoard],
    options: { rows: 4, cols: 4, colorCount: 3, clearable: true, seed: 'all' },
    wrong: { colorCount: 0 },
    nextMove: (game) => game.cells.findIndex((_, cell) => chain.chainAt(game, cell).length),
    click(cell) {
      if (cellAt(cell).getAttribute('aria-selected') !== 'true') clickCell(cell);
      clickCell(cell);
    },
  },
  {
    rules: dice.rules,
    parts: [lights.Dice, lights.useDice, lights.DiceBoard],
    options: { count: 3, seed: 'all' },
    wrong: { sides: 1 },
    nextMove: () => ({ type: 'roll' }),
    click: clickThrow,
    ends: false,
    hasCells: false,
  },
  {
    rules: craps.rules,
    parts: [lights.Craps, lights.useCraps, lights.CrapsBoard],
    options: { seed: 'every' },
    wrong: { chips: -1 },
    nextMove: () => ({ type: 'roll' }),
    click: clickThrow,
    hasCells: false,
  },
  {
    rules: tiles.rules,
    parts: [lights.NumberTiles, lights.useNumberTiles, lights.TilesBoard],
    options: { size: 2, seed: 'all' },
    wrong: { size: 1 },
    nextMove: (game) => game.cells.findIndex((_, cell) => !game.locked.includes(cell)),
    click: clickCell,
  },
  {
    rules: sliding.rules,
    parts: [sliding.SlidingPuzzle, sliding.useSliding, sliding.SlidingBoard],
    options: { shuffles: 7, seed: 'all' },
    wrong: { shuffles: 0 },
    nextMove: searchSlides,
    click: clickCell,
  },
].map(describeGame);

/** Presses one of the frame's own buttons. */
export function press(action) {
  fireEvent.click(document.querySelector(`[data-action="${action}"]`));
}

/** What the board says to a screen reader, cell by cell. */
export const shownCells = (root = document) =>
  [...root.querySelectorAll('[role="gridcell"]')].map((cell) => cell.getAttribute('aria-label'));
