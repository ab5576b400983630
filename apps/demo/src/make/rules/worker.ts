import { create, type Puzzle } from '@lights/core';
import { attempt } from '../../ui/attempt';
import { countShortest } from './count';

const tasks = {
  count: countShortest,
  /** The cells of a start whose one shortest solution has this length. */
  deal: (puzzle: Puzzle, par: number): number[] =>
    create({ ...puzzle, cells: undefined, par, unique: true }).cells,
};

export type Tasks = typeof tasks;

addEventListener('message', ({ data }: MessageEvent<[keyof Tasks, Puzzle, number]>) => {
  const [name, puzzle, length] = data;
  postMessage(attempt(() => tasks[name](puzzle, length)));
});
