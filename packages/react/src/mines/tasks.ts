import {
  explain,
  hint,
  play,
  probabilities,
  review,
  view,
  type MinesGame,
  type MinesMove,
  type MoveReview,
  type SolverOptions,
} from '@lights/core/mines';
import type { MovePlan } from '@lights/core/session';
import { gameBefore, type Played } from './played';

const chances = (game: MinesGame, options?: SolverOptions): number[] =>
  probabilities(view(game), options);

const playPlan = ({ game, move }: MovePlan<MinesGame, MinesMove>): MinesGame => play(game, move);

const reviewAll = ({ start, moves }: Played, options?: SolverOptions): MoveReview[] =>
  review(start, moves, options);

const reviewLast = (played: Played, options?: SolverOptions): MoveReview =>
  review(gameBefore(played, played.moves.length - 1), played.moves.slice(-1), options)[0];

export const tasks = { chances, explain, hint, playPlan, probabilities, reviewAll, reviewLast };
