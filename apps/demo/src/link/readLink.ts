import type { Game } from '@lights/core';
import { ENGINES, KINDS, type Kind } from '../games/engines';
import { checkCode, checkFitsScreen } from './links';

/** The game in a link's code. The code is a stranger's, so its size is checked first. */
export function readLink(code: string): Game & { readonly kind: Kind } {
  checkCode(code);
  const kind = KINDS.find((name) => code.startsWith(name)) as Kind;
  return { ...checkFitsScreen(ENGINES[kind].decode(code)), kind };
}
