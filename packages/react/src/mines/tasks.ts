import {
  explain,
  hint,
  probabilities,
  view,
  type MinesGame,
  type SolverOptions,
} from '@lights/core/mines';

const chances = (game: MinesGame, options?: SolverOptions): number[] =>
  probabilities(view(game), options);

export const tasks = { chances, explain, hint, probabilities };
