/**
 * The engine of the toggle puzzle, which is Lights Out and its relatives. Begin with
 * {@link create}, {@link play} and {@link solve}. It also has the types, checks and random numbers
 * that all games share. Each other game has an entry of its own.
 * @module
 */
export * from './toggle';
export { checkCell, checkCells, checkGame, checkInteger, checkSize } from './base/check';
export { neighbours } from './base/checkedGrid';
export { AROUND, SIDES, type Size, type Step } from './base/grid';
export { checkOptionNames } from './base/options';
export { createRandom, resumeRandom } from './base/checkedRandom';
export type { Random, RandomState } from './base/random';
