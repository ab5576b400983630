/**
 * The engine of Minesweeper. Begin with {@link create}, {@link play} and {@link probabilities}.
 * @module
 */
export * from '../shared';
export { EXPLODED, FLAGGED, HIDDEN } from './cells';
export { create, LEVELS } from './create';
export { decode, encode } from './formats/code';
export { fromGameId, toGameId } from './formats/gameId';
export { fromMbf, toMbf } from './formats/mbf';
export { fromPositionText, toPositionText, type PositionOptions } from './formats/positionText';
export { explain, hint } from './hint';
export { play, status } from './play';
export { review } from './review';
export { rules } from './rules';
export { bestMove } from './solver/bestMove';
export type { SolverOptions } from './solver/budget';
export { probabilities } from './solver/probabilities';
export { threeBV, type ThreeBV } from './threeBV';
export type * from './types';
export { view } from './view';
