import { checkInteger, checkLength } from '../base/check';
import type { ChainGame } from './types';

export const MAX_COLORS = 255;

/** The names of colours 1 to 8. Released XML files depend on their order. */
// prettier-ignore
export const COLOR_NAMES: readonly string[] =
  ['red', 'green', 'blue', 'yellow', 'purple', 'orange', 'cyan', 'pink'];

/**
 * Gives a colour's name as XML writes it. Colours 1 to 8 are red, green, blue, yellow, purple,
 * orange, cyan and pink. A higher one has the name that its file gave it, or else one such as
 * `color9`.
 */
export function colorName(game: Pick<ChainGame, 'names'>, color: number): string {
  checkLength("The game's names", game?.names, 0, MAX_COLORS);
  checkInteger('color', color, 0, MAX_COLORS);
  const { names } = game;
  return COLOR_NAMES[color - 1] ?? (names[color - 1 - COLOR_NAMES.length] || `color${color}`);
}
