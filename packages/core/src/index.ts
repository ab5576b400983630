export * from './toggle';
export { checkSize } from './check';
export { AROUND, neighbours, range, type Size, type Step } from './grid';
export { createRandom, type Random } from './random';
