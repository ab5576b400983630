import type { Game } from '@lights/core';
import { today } from '@lights/core/daily';
import { findSlot, type Session, type Slot } from '@lights/core/session';
import { useEffect, useState } from 'react';
import { browserStorage } from '../base/browserStorage';
import type { DayResult } from './types';

type Results = Readonly<Record<string, DayResult | undefined>>;

const NONE: Results = {};

function isResult(data: Partial<DayResult> | null): boolean {
  const { status, moveCount, playedMs = 0, helped, counts, score = 0 } = data ?? {};
  return (
    typeof status === 'string' &&
    [moveCount, playedMs, score].every(Number.isFinite) &&
    [helped, counts].every((flag) => typeof flag === 'boolean')
  );
}

function parse(text: string): Results | undefined {
  const data: unknown = JSON.parse(text);
  const isTable = data?.constructor === Object && Object.values(data).every(isResult);
  return isTable ? (data as Results) : undefined;
}

function read(key: string): Slot<Results> {
  try {
    return findSlot(key, browserStorage.getItem, parse);
  } catch {
    return { key };
  }
}

function write(key: string, results: Results): void {
  try {
    browserStorage.setItem(key, JSON.stringify(results));
  } catch {
    // The game's status line says that storage is full or blocked.
  }
}

/** The result of each day, by date. It adds that of `session`, which is the game of `date`. */
export function useResults<G extends Game, Move, Options>(
  storageKey: string | undefined,
  session: Session<G, Move, Options>,
  date: string,
  timeZone: string | undefined,
): Results {
  const [known, setKnown] = useState<Slot<Results>>();
  useEffect(() => {
    if (!storageKey) return;
    const key = storageKey;
    // What could not be stored lasts as long as the page.
    const learn = (more: Results | undefined): void =>
      setKnown((old) => ({ key, value: { ...(old?.key === key && old.value), ...more } }));
    const refresh = (): void => learn(read(key).value);

    const unsubscribe = session.subscribe(({ last, result, game, firstTry }) => {
      if (last?.cause !== 'move' || !result) return;
      const { key: slot, value: stored } = read(key);
      if (stored?.[date] && stored[date].status !== 'lost') return;
      const { status, moveCount, helped } = result;
      const playedMs = firstTry ? result.playedMs : undefined;
      const counts = status !== 'lost' && today(timeZone) <= date;
      const { score } = game as { readonly score?: number | undefined };
      const all = { ...stored, [date]: { status, moveCount, playedMs, helped, score, counts } };
      write(slot, all);
      learn(all);
    });
    refresh();
    addEventListener('storage', refresh);
    return () => {
      unsubscribe();
      removeEventListener('storage', refresh);
    };
  }, [storageKey, session, date, timeZone]);
  return (known?.key === storageKey && known?.value) || NONE;
}
