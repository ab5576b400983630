export * from '../shared';
export { create, rules } from './create';
export { MAX_CELLS, MAX_DENSE_CELLS } from './options';
export { isHole, PATTERNS, touched } from './patterns';
export { PRESETS } from './presets';
export { canPress, play, status } from './rules';
export type * from './types';
