import { checkOptionNames, type Game, type Rules } from '@lights/core';
import {
  dailyBoard,
  endOfDay,
  streakOf,
  streakThrough,
  today as todayIn,
} from '@lights/core/daily';
import type { Session } from '@lights/core/session';
import { createControlledSession } from '@lights/core/internal';
import { useEffect, useMemo, useState } from 'react';
import { browserStorage } from '../base/browserStorage';
import { useHydrated } from '../base/useHydrated';
import { useStable } from '../base/useStable';
import type { Daily, DailyConfig } from './types';
import { useResults } from './useResults';
import { useToday } from './useToday';

const CONFIG_NAMES = [
  'name',
  'timeZone',
  'date',
  'options',
  'start',
  'ranked',
  'storageKey',
  'counts',
  'check',
] satisfies (keyof DailyConfig<Game, unknown>)[];

const keyOf = (kind: string, name = 'daily'): string => `lights:daily:${kind}:${name}`;

/** A config with what depends on the date worked out. */
export interface DayConfig<G extends Game, Options> extends DailyConfig<G, Options> {
  readonly options?: Options | undefined;
  readonly storageKey?: string | undefined;
}

export function openDay<G extends Game, Move, Options>(
  rules: Rules<G, Move, Options>,
  config: DayConfig<G, Options>,
  date: string,
): Session<G, Move, Options> {
  const { name, options, ranked, check } = config;
  const board = dailyBoard(rules, { name, date, options });
  return createControlledSession(
    rules,
    {
      options: board.options,
      start: config.start ?? board.start,
      storage: browserStorage,
      storageKey: config.storageKey || keyOf(rules.kind, name),
      oneBoard: true,
      defersDeal: true,
      ranked,
      check,
    },
    { unknownToServer: !config.timeZone && !config.date, onProposal() {} },
  );
}

/**
 * Does the work of the `daily` prop for an interface of your own. It gives the day's session, which
 * any hook or component takes, with the streak and the result. `rules` is what the game's engine
 * exports under that name. An unknown name in the config throws a `LightsError`.
 *
 * @example
 * ```tsx
 * import { TogglePuzzle, useDaily } from '@lights/react';
 * import { rules } from '@lights/react/core';
 *
 * export function Today() {
 *   const { session, date, streak, rootProps } = useDaily(rules, { options: { preset: 'classic' } });
 *   return (
 *     <section {...rootProps}>
 *       <h2>{date}, with a streak of {streak}</h2>
 *       <TogglePuzzle session={session} />
 *     </section>
 *   );
 * }
 * ```
 */
export function useDaily<G extends Game, Move, Options>(
  rules: Rules<G, Move, Options>,
  config: DailyConfig<G, NoInfer<Options>> = {},
): Daily<G, Move, Options> {
  checkOptionNames(config, CONFIG_NAMES);
  const { options, storageKey, counts: ownCounts, check: firstCheck, ...others } = config;
  const { name, timeZone } = config;
  const [today, rootProps] = useToday(timeZone);
  /** The day whose board has been played on. */
  const [held, setHeld] = useState<{ readonly name: string | undefined; readonly date: string }>();
  const date = config.date ?? (held && held.name === name ? held.date : today);

  const onDate = <Value>(given: Value | ((date: string) => Value)): Value =>
    typeof given === 'function' ? (given as (date: string) => Value)(date) : given;
  const day = useStable({ ...others, options: onDate(options), storageKey: onDate(storageKey) });
  const [check] = useState(() => firstCheck);
  const session = useMemo(() => openDay(rules, { ...day, check }, date), [rules, day, check, date]);

  const mayTurn = useHydrated() && config.date === undefined;
  useEffect(() => {
    if (!mayTurn) return;
    const played = { name, date };
    let isHeld = false;
    // Only once: a later snapshot, such as that of a pause, must not undo a release.
    const holdIfPlayed = (): void => {
      if (isHeld || !session.getSnapshot().lineLength) return;
      isHeld = true;
      setHeld(played);
    };
    // Whoever comes back to a game that has ended comes for the new one.
    const releaseIfEnded = (): void => {
      if (date !== todayIn(timeZone) && session.getSnapshot().result) setHeld(undefined);
    };
    holdIfPlayed();
    const unsubscribe = session.subscribe(holdIfPlayed);
    document.addEventListener('visibilitychange', releaseIfEnded);
    return () => {
      unsubscribe();
      document.removeEventListener('visibilitychange', releaseIfEnded);
    };
  }, [mayTurn, session, name, date, timeZone]);

  const base = (typeof storageKey === 'string' && storageKey) || keyOf(rules.kind, name);
  const results = useResults(ownCounts ? undefined : `${base}#days`, session, date, timeZone);
  const counts = ownCounts ?? ((each: string): boolean => !!results[each]?.counts);
  return {
    session,
    date,
    today,
    nextAt: useMemo(() => endOfDay(today, timeZone), [today, timeZone]),
    streak: streakOf(counts, today),
    streakThrough: streakThrough(counts, date),
    result: results[date],
    showToday: mayTurn && date !== today ? () => setHeld(undefined) : undefined,
    rootProps,
  };
}
