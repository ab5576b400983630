export * from './toggle';
export { checkCell, checkCells, checkGame, checkInteger, checkSize } from './base/check';
export { neighbours } from './base/checkedGrid';
export { AROUND, SIDES, type Size, type Step } from './base/grid';
export { checkOptionNames } from './base/options';
export { createRandom, resumeRandom } from './base/checkedRandom';
export type { Random, RandomState } from './base/random';
