import { checkBoolean, checkFields, checkMethods, refuse } from '../base/check';
import type { Game, Rules } from '../game';
import { checkOptionNames } from '../base/options';
import type { SessionConfig, StorageLike } from './types';

/** A session's rules and its config, checked and with the defaults filled in. */
export interface Setup<G extends Game, Move, Options> extends SessionConfig<G, Options> {
  readonly rules: Rules<G, Move, Options>;
  readonly options: Options;
  readonly now: () => number;
  readonly check: (game: G) => void;
  readonly oneBoard: boolean;
  readonly ranked: boolean;
  /** True where a browser may not come to a server's first deal: it lacks the dealer, or has another date. */
  readonly unknownToServer?: boolean | undefined;
}

const CONFIG_NAMES = [
  'options',
  'start',
  'defaultStart',
  'storage',
  'storageKey',
  'now',
  'check',
  'defersDeal',
  'oneBoard',
  'ranked',
] satisfies (keyof SessionConfig<Game, unknown>)[];

const STORAGE_METHODS = ['getItem', 'setItem', 'removeItem'] satisfies (keyof StorageLike)[];

export function setUp<G extends Game, Move, Options>(
  rules: Rules<G, Move, Options>,
  config: SessionConfig<G, Options>,
): Setup<G, Move, Options> {
  checkMethods('rules', rules, ['create', 'play', 'status', 'revive']);
  checkOptionNames(config, CONFIG_NAMES);
  // Looked up on each call, for a caller whose tests replace `Date`.
  const { options = {} as Options, now = () => Date.now(), check = () => {}, storage } = config;
  checkFields('options', options);
  if (storage !== undefined) checkMethods('storage', storage, STORAGE_METHODS);
  if (typeof now !== 'function') refuse('now', 'a function', now);
  if (typeof check !== 'function') refuse('check', 'a function', check);
  const ranked = checkBoolean('ranked', config.ranked);
  const oneBoard = checkBoolean('oneBoard', config.oneBoard) || ranked;
  return { ...config, rules, options, now, check, oneBoard, ranked };
}
