import { useMemo } from 'react';
import * as v from 'valibot';
import { openShelf, useStore } from './shelf';

// A tuple, since a keen player has many thousands.
const RoundSchema = v.tuple([
  v.pipe(v.number(), v.safeInteger()),
  v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  v.picklist(['begun', 'won', 'helped', 'lost']),
]);

export const RoundsSchema = v.array(RoundSchema);

/** `'helped'` is a win with help. */
export type Outcome = v.InferOutput<typeof RoundSchema>[2];

/** One deal of Minesweeper: its fingerprint, and the time at which it came to its outcome. */
export type Round = [deal: number, at: number, outcome: Outcome];

function stands([, at, outcome]: Round, [, otherAt, other]: Round): boolean {
  if ((outcome === 'begun') !== (other === 'begun')) return other === 'begun';
  return at <= otherAt;
}

/** Each deal once, by its first end, in order of time. So nothing is ever counted twice. */
function firstEnds(all: readonly Round[]): Round[] {
  const byDeal = new Map<number, Round>();
  for (const round of all) {
    const [deal] = round;
    const known = byDeal.get(deal);
    if (!known || !stands(known, round)) byDeal.set(deal, round);
  }
  return [...byDeal.values()].sort(([, a], [, b]) => a - b);
}

/** An item is a level's rounds of one day, such as `mines/easy/2027-01-04`, so writes stay small. */
export const rounds = openShelf<Round[]>('rounds', RoundsSchema, (old, next) =>
  firstEnds([...old, ...next]),
);

const levelOf = (id: string): string => id.slice(0, id.lastIndexOf('/'));

export function recordRound(level: string, deal: number, outcome: Outcome): void {
  const now = new Date();
  rounds.put(`${level}/${now.toISOString().slice(0, 10)}`, [[deal, now.getTime(), outcome]]);
}

export function forgetRounds(level: string): void {
  rounds.remove(Object.keys(rounds.all()).filter((id) => levelOf(id) === level));
}

export interface Tally {
  readonly played: number;
  /** Without help, as the streaks are. */
  readonly won: number;
  readonly helped: number;
  readonly streak: number;
  readonly longestStreak: number;
}

export function tally(all: readonly Round[]): Tally {
  const outcomes = firstEnds(all).map(([, , outcome]) => outcome);
  // The last may still be won. Any other that has no end was given up.
  if (outcomes.at(-1) === 'begun') outcomes.pop();
  let streak = 0;
  let longestStreak = 0;
  for (const outcome of outcomes) {
    streak = outcome === 'won' ? streak + 1 : 0;
    longestStreak = Math.max(longestStreak, streak);
  }
  const countOf = (wanted: Outcome): number => outcomes.filter((each) => each === wanted).length;
  const played = outcomes.length;
  return { played, won: countOf('won'), helped: countOf('helped'), streak, longestStreak };
}

export function talliesOf(days: Readonly<Record<string, Round[] | undefined>>): Map<string, Tally> {
  const levels = new Map<string, Round[][]>();
  for (const [id, day = []] of Object.entries(days)) {
    const level = levels.get(levelOf(id)) ?? [];
    level.push(day);
    levels.set(levelOf(id), level);
  }
  return new Map([...levels].map(([level, all]) => [level, tally(all.flat())]));
}

/** The tally of each level that has been played. */
export function useTallies(): Map<string, Tally> {
  const days = useStore(rounds.items);
  return useMemo(() => talliesOf(days), [days]);
}
