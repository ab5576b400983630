/**
 * The engine of number tiles. Begin with {@link create} and {@link play}.
 * @module
 */
export * from '../shared';
export { hint, type TilesHint } from './hint';
export { play, preview, signedCells, status } from './play';
export { create, rules } from './rules';
export { decode, encode } from './text';
export type { Placement, TilesGame, TilesOptions } from './types';
