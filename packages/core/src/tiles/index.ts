export * from '../shared';
export { hint, type TilesHint } from './hint';
export { signedCells } from './place';
export { create, play, preview, rules, status } from './rules';
export { decode, encode } from './text';
export type { Placement, TilesGame, TilesOptions } from './types';
