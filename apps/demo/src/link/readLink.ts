import type { Game } from '@lights/core';
import { ENGINES, KINDS, type Kind } from '../games/engines';
import { readSheet } from '../editor/sheet';
import { checkCode, checkFitsScreen, checkLength } from './links';

/** The game in a link's code. The code is a stranger's, so its size is checked first. */
export function readLink(code: string): Game & { readonly kind: Kind } {
  // The solve page adds the player's words.
  if (code.startsWith('toggle')) return { ...readSheet(checkLength(code)).puzzle, kind: 'toggle' };
  checkCode(code);
  const kind = KINDS.find((name) => code.startsWith(name)) as Kind;
  return { ...checkFitsScreen(ENGINES[kind].decode(code)), kind };
}
