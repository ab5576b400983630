export * from '../shared';
export { isHole, PATTERNS, touched } from './patterns';
export { canPress, play, status } from './rules';
export type * from './types';
