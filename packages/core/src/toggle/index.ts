export { analyze, matrix, quietPatterns } from './solve/analyze';
export { solutions } from './solve/solutions';
export { hint, repairs, solve } from './solve/solve';
export * from '../shared';
export { create, rules } from './engine';
export { MAX_CELLS, MAX_DENSE_CELLS } from './rules/options';
export { PATTERNS } from './rules/patterns';
export { canPress, isHole, play, pressCount, status, statesOf, whyNot } from './rules/play';
export {
  carries,
  changes,
  goalsOf,
  isMechanism,
  partsOf,
  pressOf,
  reverseOf,
  stops,
  touched,
} from './rules/describe';
export { PRESETS } from './rules/presets';
export type * from './types';
export { encode } from './text/code';
export { decode, type DecodeOptions } from './text/decode';
