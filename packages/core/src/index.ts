export * from './toggle';
export { checkCell, checkCells, checkGame, checkInteger, checkSize } from './check';
export { neighbours, range } from './checkedGrid';
export { AROUND, SIDES, type Size, type Step } from './grid';
export { checkOptionNames } from './options';
export { createRandom, type Random } from './random';
