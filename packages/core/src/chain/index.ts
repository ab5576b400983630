/**
 * The engine of Big Chain, also known as SameGame. Begin with {@link create}, {@link play} and
 * {@link solve}.
 * @module
 */
export * from '../shared';
export { decode, encode } from './code';
export { colorName } from './colors';
export { create } from './create';
export { chainAt, play, status } from './play';
export { rules } from './rules';
export { chainScore } from './scoring';
export { MAX_CELLS } from './shape';
export { hint, solve } from './solver/solve';
export type { DecodeOptions } from './typed';
export type * from './types';
export { fromXml, type XmlGame, type XmlReadOptions } from './xml/read';
export { toXml, type XmlOptions } from './xml/write';
