import { checkFields, checkMethods, refuse } from '../base/check';
import { checkOptionNames } from '../base/options';
import type { Game, Rules } from '../game';
import { seedOf, withSeed } from '../session/deal';
import { verify, type Verdict } from '../session/verify';
import { checkDate } from './calendar';

/** Names one day's board. Give a server the same `name` and `options` as the page. */
export interface Day<Options> {
  /** The day, as `YYYY-MM-DD`. */
  readonly date: string;
  /** Dailies of different names have different boards. @default 'daily' */
  readonly name?: string | undefined;
  /** The game's options. A `seed` among them is put before the day's own, as `seed/name/date`. */
  readonly options?: Options | undefined;
}

/** A day's board, as the config that `createSession` takes. */
export interface DailyBoard<G, Options> {
  /** The day's options, with the seed `name/date`. */
  readonly options: Options;
  /** For a game whose board depends on the first move: the game with that move made. */
  readonly start?: G | undefined;
}

/**
 * Gives the board that everyone gets on a day, as a config for `createSession`. It is the board
 * that a component shows under `daily`.
 *
 * @example
 * ```ts
 * import { rules } from '@lights/core';
 * import { dailyBoard, today } from '@lights/core/daily';
 * import { createSession } from '@lights/core/session';
 *
 * const board = dailyBoard(rules, { date: today('UTC'), options: { preset: 'classic' } });
 * console.log(createSession(rules, board).getSnapshot().game.cells);
 * ```
 */
export function dailyBoard<G extends Game, Move, Options>(
  rules: Rules<G, Move, Options>,
  day: Day<NoInfer<Options>>,
): DailyBoard<G, Options> {
  checkMethods('rules', rules, ['create', 'play']);
  checkFields('The day', day);
  // The last two let a page's `daily` be spread into the day.
  checkOptionNames(day, ['date', 'name', 'options', 'timeZone', 'url']);
  const { date, name = 'daily', options: given = {} as Options } = day;
  if (typeof name !== 'string') refuse('name', 'a string', name);
  checkFields('options', given);
  const seed = [seedOf(given) ?? [], name, checkDate(date)].flat().join('/');
  const options = withSeed(rules, given, seed);
  return { options, start: rules.opening?.(rules.create(options)) };
}

/**
 * Replays moves on a day's board, and gives the verdict that `verify` would. `moves` may be any
 * input, such as a request's body. Only a wrong `day` throws. For a daily whose board came from
 * `code`, use `verify` with `{ game }` as the options.
 *
 * @example
 * ```ts
 * import { rules } from '@lights/core';
 * import { verifyDaily } from '@lights/core/daily';
 *
 * const day = { name: 'my-paper', date: '2027-01-04', options: { preset: 'classic' } } as const;
 * const verdict = verifyDaily(rules, day, [3, 7, 12]);
 * console.log(verdict.valid && verdict.status === 'won');
 * ```
 */
export function verifyDaily<G extends Game, Move, Options>(
  rules: Rules<G, Move, Options>,
  day: Day<NoInfer<Options>>,
  moves: unknown,
): Verdict<G> {
  const { options, start = rules.create(options) } = dailyBoard(rules, day);
  return verify(rules, { options: { game: start }, moves });
}
