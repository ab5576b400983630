import * as toggle from '@lights/core';
import type { Game, Rules } from '@lights/core';
import * as chain from '@lights/core/chain';
import * as craps from '@lights/core/craps';
import * as dice from '@lights/core/dice';
import * as mines from '@lights/core/mines';
import * as tiles from '@lights/core/tiles';

export const KINDS = ['toggle', 'mines', 'chain', 'tiles', 'craps', 'dice'] as const;

export type Kind = (typeof KINDS)[number];

/** The kind of game that the page at a route plays. */
export function kindAt(route: string): Kind {
  const page = route.replace(/^\/(g\/)?/, '');
  return KINDS.find((kind) => page.startsWith(kind)) ?? 'toggle';
}

interface Engine {
  readonly rules: Rules<Game, unknown>;
  readonly decode: (code: string) => Game;
}

/** For the pages that deal with any game: links and saves. */
export const ENGINES: Readonly<Record<Kind, Engine>> = {
  toggle: { rules: toggle.rules, decode: toggle.decode },
  mines: { rules: mines.rules, decode: mines.decode },
  chain: { rules: chain.rules, decode: chain.decode },
  tiles: { rules: tiles.rules, decode: tiles.decode },
  craps: { rules: craps.rules, decode: craps.decode },
  dice: { rules: dice.rules, decode: dice.decode },
};
