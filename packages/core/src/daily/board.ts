import { checkFields, checkMethods, refuse } from '../base/check';
import type { Game, Rules } from '../game';
import { seedOf, withSeed } from '../session/deal';
import { verify, type Verdict } from '../session/verify';
import { checkDate } from './calendar';

/** Names one day's board. */
export interface Day<Options> {
  /** As `YYYY-MM-DD`. */
  readonly date: string;
  /** Dailies of different names have different boards. @default 'daily' */
  readonly name?: string | undefined;
  /** The game's options. A `seed` among them is put before the day's own. */
  readonly options?: Options | undefined;
}

/** What `createSession` needs in order to give a day's board. */
export interface DailyBoard<G, Options> {
  /** The day's options, with the seed `name/date`. */
  readonly options: Options;
  /** For a game whose board depends on the first move: the game with that move made. */
  readonly start?: G | undefined;
}

/** The board that everyone gets on a day. */
export function dailyBoard<G extends Game, Move, Options>(
  rules: Rules<G, Move, Options>,
  day: Day<NoInfer<Options>>,
): DailyBoard<G, Options> {
  checkMethods('rules', rules, ['create', 'play']);
  checkFields('The day', day);
  const { date, name = 'daily', options: given = {} as Options } = day;
  if (typeof name !== 'string') refuse('name', 'a string', name);
  checkFields('options', given);
  const seed = [seedOf(given) ?? [], name, checkDate(date)].flat().join('/');
  const options = withSeed(rules, given, seed);
  return { options, start: rules.opening?.(rules.create(options)) };
}

/** As `verify`, for moves on a day's board. `moves` may be any input; only a wrong `day` throws. */
export function verifyDaily<G extends Game, Move, Options>(
  rules: Rules<G, Move, Options>,
  day: Day<NoInfer<Options>>,
  moves: unknown,
): Verdict<G> {
  const { options, start = rules.create(options) } = dailyBoard(rules, day);
  return verify(rules, { options: { game: start }, moves });
}
