// The dealers for `par` and `unique` hold most of the solver.
import { LightsError } from '@lights/core';
import { moduleOf } from '../loaded';
import { loadDealers } from './parts';

type Dealers = typeof import('./dealers');

function dealers(): Dealers {
  const loaded = moduleOf(loadDealers);
  if (loaded) return loaded;
  const advice = "Set the tag's own par or unique, which waits for it";
  throw new LightsError('invalid-option', `The dealer has not loaded yet. ${advice}`);
}

export const dealPar: Dealers['dealPar'] = (...args) => dealers().dealPar(...args);
export const dealUnique: Dealers['dealUnique'] = (...args) => dealers().dealUnique(...args);
export const uniqueTest: Dealers['uniqueTest'] = (...args) => dealers().uniqueTest(...args);
