import { COLOR_NAMES } from '@lights/core/chain';
import { phrase } from '../labels/phrase';

export const chainLabels = {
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
  score: 'Score',
  toBeat: 'To beat',
  findBest: 'Best score',
  stop: 'Stop',
  replay: 'Replay',
  goal: 'Pick a chain of one colour. Longer ones score more.',
  replaying: 'Replaying the best line found.',
  selected: phrase((dots: number, points: number) => ({ dots, points }), {
    by: 'points',
    one: '{dots} dots for {points} point. Pick again to remove.',
    other: '{dots} dots for {points} points. Pick again to remove.',
  }),
  removed: phrase((score: number) => ({ score }), 'Removed. Score {score}.'),
  hinted: phrase(
    (position: string, score: number, optimal: boolean) => ({ position, score, optimal }),
    {
      by: 'optimal',
      true: 'Take the chain at {position}. It leads to {score}, the most there is.',
      other: 'Take the chain at {position}. It leads to {score}.',
    },
  ),
  ended: phrase((score: number, dotsLeft: number) => ({ score, dotsLeft }), {
    by: 'dotsLeft',
    0: 'Board cleared. You scored {score}.',
    other: 'Game over, with {dotsLeft} left. You scored {score}.',
  }),
};

export type ChainLabelSet = typeof chainLabels;
