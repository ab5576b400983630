import { boardLabels } from '../board/labels';
import { frameLabels } from '../frame/labels';

export const chainBoardLabels = {
  ...boardLabels,
  board: 'Big Chain',
  /** Names a cell. `name` is the colour's name in XML. A dot that shows a number is called by it. */
  cell: (position: string, color: number, name: string): string =>
    `${position}: ${color > 8 ? `colour ${color}` : color ? name : 'empty'}`,
};

export const chainLabels = {
  ...frameLabels,
  ...chainBoardLabels,
  score: 'Score',
  toBeat: 'To beat',
  findBest: 'Best score',
  stop: 'Stop',
  replay: 'Replay',
  goal: 'Pick a chain of one colour. Longer ones score more.',
  replaying: 'Replaying the best line found.',
  selected: (dots: number, points: number): string =>
    `${dots} dots for ${points} points. Pick again to remove.`,
  removed: (score: number): string => `Removed. Score ${score}.`,
  hinted: (position: string, score: number, optimal: boolean): string =>
    `Take the chain at ${position}. It leads to ${score}${optimal ? ', the most there is' : ''}.`,
  ended: (score: number, dotsLeft: number): string =>
    `${dotsLeft ? `Game over, with ${dotsLeft} left` : 'Board cleared'}. You scored ${score}.`,
};

export type ChainBoardLabels = Readonly<typeof chainBoardLabels>;
export type ChainLabels = Readonly<typeof chainLabels>;
