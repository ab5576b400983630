import type { Status } from '@lights/core';
import { phrase } from './phrase';

/** The strings that all games share. A game's own replace those of the same name. */
export const commonLabels = {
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
  hint: 'Hint',
  more: 'Menu',
  close: 'Close',
  sound: 'Sound',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  /** The help mark. */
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
  /** These tell a screen reader of a change. Other changes use their button's name. */
  moved: phrase((moves: number) => ({ moves }), 'Move {moves}.'),
  undone: 'Move undone.',
  redone: 'Move redone.',
  reopened: 'The last game is back.',
  outcome: phrase((status: Status, moves: number, helped: boolean) => ({ status, moves, helped }), {
    by: 'status',
    won: { by: 'helped', true: 'You win, with help.', other: 'You win!' },
    lost: 'You lose.',
    other: 'Game over.',
  }),
};

export type CommonLabels = typeof commonLabels;

/** A game's own strings, over those that all games share. */
export type AllLabels<Set> = Omit<CommonLabels, keyof Set> & Set;
