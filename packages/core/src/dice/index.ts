/**
 * The engine of dice. Begin with {@link create} and {@link play}.
 * @module
 */
export * from '../shared';
export { hint, type DiceHint } from './hint';
export {
  create,
  play,
  rules,
  status,
  type DiceGame,
  type DiceMove,
  type DiceOptions,
} from './rules';
export { decode, encode } from './text';
