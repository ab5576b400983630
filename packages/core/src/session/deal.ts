import { checkFields, checkOneOf } from '../base/check';
import { equal } from '../base/equal';
import { plain } from '../base/plain';
import type { Game, Rules, SeedOption } from '../game';
import type { Seed } from '../base/random';
import type { Setup } from './setup';
import type { Dealing, Sitting } from './sitting';
import type { DealPlan, GivenGame } from './types';

export const seedOf = (options: unknown): Seed | undefined => (options as SeedOption).seed;

export function givesBoard(
  rules: { readonly boardOption?: string | undefined },
  options: unknown,
): boolean {
  const { boardOption } = rules;
  return !!boardOption && (options as Record<string, unknown>)[boardOption] != null;
}

/** The seed of a deal: under a given one, each count of deals has its own. */
function seedFor(given: Seed | undefined, deals: number): Seed {
  if (given === undefined) return Math.random().toString(36).slice(2);
  return deals ? `${given}:${deals}` : given;
}

type Named = Pick<Rules<Game, never>, 'optionNames'>;

/** False for a game that leaves nothing to chance, whose `create` would refuse a seed. */
export const takesSeed = ({ optionNames }: Named): boolean => optionNames?.includes('seed') ?? true;

export function withSeed<Options>(rules: Named, options: Options, seed: Seed): Options {
  return takesSeed(rules) ? { ...options, seed } : { ...options };
}

export function firstOptions<Options>(rules: Named, options: Options): Options {
  return withSeed(rules, options, seedFor(seedOf(options), 0));
}

/** The options of deal number `deals`. With none to go by, it is another game like `like`. */
export function planDeal<G extends Game, Move, Options>(
  { rules, options }: Setup<G, Move, Options>,
  { deals, chosen }: Dealing<Options>,
  like: G,
): DealPlan<Options> {
  const hasOwn = Object.keys(plain(options) as object).some((name) => name !== 'seed');
  const shape = chosen ?? (hasOwn ? options : rules.optionsOf?.(like));
  const seed = seedFor(seedOf(chosen ?? options) ?? seedOf(options), deals);
  return { options: withSeed(rules, shape as Options, seed), chosen };
}

/** Checks options, and gives a game of their shape without the work of a slow deal. */
export function sketch<G extends Game, Move, Options>(
  { rules, check }: Setup<G, Move, Options>,
  options: Options,
): G {
  const seeded = withSeed(rules, options, 0);
  const game = rules.sketch ? rules.sketch(seeded) : rules.create(seeded);
  check(game);
  return game;
}

/** A board that cannot be shown is refused before a deal that may be slow, not after. */
export function checkBeforeDeal<G extends Game, Move, Options>(
  setup: Setup<G, Move, Options>,
  options: Options,
): void {
  if (setup.rules.sketch) sketch(setup, options);
}

export function checkGiven<G extends Game, Move, Options>(
  { rules, check }: Setup<G, Move, Options>,
  game: G,
): G {
  checkFields('The game', game, ['kind']);
  checkOneOf('kind', game.kind, [rules.kind]);
  check(game);
  return Object.values(game).some(ArrayBuffer.isView) ? plain(game) : game;
}

/** Options from which `verify` gets this sitting's start. */
export function optionsThatDeal<G extends Game, Move, Options>(
  setup: Setup<G, Move, Options>,
  sitting: Sitting<G, Move, Options>,
): Options | GivenGame<G> {
  if (sitting.dealt) return sitting.dealt;
  // A game that was handed over, or saved without them, may still be the one that the seed gives.
  const { start } = sitting.timeline;
  const own = sitting.chosen ?? setup.options;
  const repeats =
    (seedOf(own) ?? seedOf(setup.options)) !== undefined || givesBoard(setup.rules, own);
  const likely = sitting.deals
    ? planDeal(setup, sitting, start).options
    : firstOptions(setup.rules, own);
  return repeats && deals(setup.rules, likely, start) ? plain(likely) : { game: start };
}

function deals<G extends Game, Options>(
  rules: Rules<G, never, Options>,
  options: Options,
  game: G,
): boolean {
  try {
    return equal(rules.create(options), game);
  } catch {
    return false;
  }
}
