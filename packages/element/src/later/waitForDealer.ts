import type { ToggleOptions } from '@lights/core';
import { fetchPart, moduleOf } from '../loaded';
import type { AnySession } from '../mount';
import { loadDealers } from './parts';

/** Makes a `newGame` that comes before its dealer wait for it. The last one asked for holds. */
export function waitForDealer(session: AnySession): void {
  if (moduleOf(loadDealers)) return;
  const dealNow = session.newGame;
  let asked = 0;

  function newGame(options?: unknown): void {
    const turn = ++asked;
    const { par, unique } = (session.planDeal(options)?.options ?? {}) as ToggleOptions;
    if (moduleOf(loadDealers) || (par === undefined && !unique)) return dealNow(options);
    fetchPart(loadDealers).then(() => {
      if (turn === asked) dealNow(options);
    });
  }

  Object.assign(session, { newGame });
}
