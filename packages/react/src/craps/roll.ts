import type { CrapsGame, CrapsRoll } from '@lights/core/craps';

/** The throw of the drawn table, which leaves winning place bets and hard ways up. */
export function rollOf({ sideBets }: CrapsGame): CrapsRoll {
  const hasAny = sideBets.some(({ bet }) => bet === 'place' || bet === 'hard');
  return hasAny ? { type: 'roll', leaveUp: true } : { type: 'roll' };
}
