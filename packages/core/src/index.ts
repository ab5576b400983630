export * from './toggle';
export { checkSize } from './check';
export { range, type Size, type Step } from './grid';
export { createRandom, type Random } from './random';
