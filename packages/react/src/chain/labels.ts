import { COLOR_NAMES } from '@lights/core/internal';
import { phrase } from '../labels/phrase';

export const chainLabels = {
  /** Names the board for screen readers. */
  board: 'Big Chain',
  /** Names a colour, for `cell`. `name` is its name in XML. */
  colorName: phrase((color: number, name: string) => ({ color, name }), {
    by: 'color',
    ...Object.fromEntries(COLOR_NAMES.map((name, index) => [index + 1, name])),
    other: '{name}',
  }),
  /** Names a cell. `name` is from `colorName`. A dot that shows a number is called by it. */
  cell: phrase((position: string, color: number, name: string) => ({ position, color, name }), {
    by: 'color',
    0: '{position}: empty',
    ...Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8].map((color) => [color, '{position}: {name}'])),
    other: '{position}: colour {color}',
  }),
  /** Names the player's score. */
  score: 'Score',
  /** Names the score of the best line found. */
  toBeat: 'To beat',
  /** The button that searches for the best line. */
  findBest: 'Best score',
  /** The same button while it searches. */
  stop: 'Stop',
  /** The button that shows the best line move by move. */
  replay: 'Replay',
  /** Tells a new player what to do. */
  goal: 'Pick a chain of one colour. Longer ones score more.',
  /** Stands in the status line during a replay. */
  replaying: 'Replaying the best line found.',
  /** Tells of a chain that was selected, and what it scores. */
  selected: phrase((dots: number, points: number) => ({ dots, points }), {
    by: 'points',
    one: '{dots} dots for {points} point. Pick again to remove.',
    other: '{dots} dots for {points} points. Pick again to remove.',
  }),
  /** Tells a screen reader of a move. */
  removed: phrase((score: number) => ({ score }), 'Removed. Score {score}.'),
  /** Tells of a hint. `score` is the final score of its line. */
  hinted: phrase(
    (position: string, score: number, optimal: boolean) => ({ position, score, optimal }),
    {
      by: 'optimal',
      true: 'Take the chain at {position}. It leads to {score}, the most there is.',
      other: 'Take the chain at {position}. It leads to {score}.',
    },
  ),
  /** Tells of the end of the game. */
  ended: phrase((score: number, dotsLeft: number) => ({ score, dotsLeft }), {
    by: 'dotsLeft',
    0: 'Board cleared. You scored {score}.',
    other: 'Game over, with {dotsLeft} left. You scored {score}.',
  }),
};

export type ChainLabelSet = typeof chainLabels;
