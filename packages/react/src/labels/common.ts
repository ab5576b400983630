import type { Status } from '@lights/core';
import { phrase } from './phrase';

/** The strings that all games share. A game's own replace those of the same name. */
export const commonLabels = {
  /** Names the board for a screen reader. */
  board: 'Board',
  /** Names a cell's place. Rows and columns count from 1. */
  position: phrase((row: number, col: number) => ({ row, col }), 'row {row}, column {col}'),
  /** Names a cell. */
  cell: phrase((position: string, value: number) => ({ position, value }), '{position}: {value}'),
  moves: 'Moves',
  undo: 'Undo',
  redo: 'Redo',
  restart: 'Restart',
  newGame: 'New game',
  reopen: 'Reopen the last game',
  /** The name of the Hint button. */
  hint: 'Hint',
  /** The button that opens the toolbar's menu. */
  more: 'Menu',
  close: 'Close',
  sound: 'Sound',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  /** Explains the mark that a game gets once the player has had help, such as a hint. */
  helpMark: phrase((restartClears: boolean) => ({ restartClears }), {
    by: 'restartClears',
    true: 'Helped. Restart clears this mark.',
    other: 'Helped. Restart keeps this mark.',
  }),
  followHint: 'Play the marked cell.',
  thinking: 'Thinking…',
  dealing: 'Dealing…',
  hintFailed: 'The solver did not load.',
  dealFailed: 'No such board was found.',
  loadFailed: 'This part did not load.',
  retry: 'Try again',
  saveFailed: 'Not saved: storage is full or blocked.',
  /** Tells a screen reader of a move, as `undone`, `redone` and `reopened` do of those changes. */
  moved: phrase((moves: number) => ({ moves }), 'Move {moves}.'),
  undone: 'Move undone.',
  redone: 'Move redone.',
  reopened: 'The last game is back.',
  /** Says how the game ended. */
  outcome: phrase((status: Status, moves: number, helped: boolean) => ({ status, moves, helped }), {
    by: 'status',
    won: { by: 'helped', true: 'You win, with help.', other: 'You win!' },
    lost: 'You lose.',
    other: 'Game over.',
  }),
};

/** The strings that all games share. Each game's labels list them, as `DiceLabels` does. */
export type CommonLabels = typeof commonLabels;

/** A game's own strings, over those that all games share. */
export type AllLabels<Set> = Omit<CommonLabels, keyof Set> & Set;
