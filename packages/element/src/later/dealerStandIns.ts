// The dealers for `par` and `unique` hold most of the solver.
import { LightsError } from '@lights/core';
import type { Pace } from '../../../core/src/base/pace';
import { moduleOf } from '../loaded';
import { loadDealers } from './parts';

type Dealers = typeof import('./dealers');

function dealers(overall: Pace): Dealers {
  const loaded = moduleOf(loadDealers);
  if (loaded) return loaded;
  // A deal that may hand over to the worker does so here.
  overall(Infinity);
  const advice = "Set the tag's own par or unique, which waits for it";
  throw new LightsError('invalid-option', `The dealer has not loaded yet. ${advice}`);
}

export const dealPar: Dealers['dealPar'] = (overall, ...args) =>
  dealers(overall).dealPar(overall, ...args);
export const dealUnique: Dealers['dealUnique'] = (overall, ...args) =>
  dealers(overall).dealUnique(overall, ...args);
export const uniqueTest: Dealers['uniqueTest'] = (overall, ...args) =>
  dealers(overall).uniqueTest(overall, ...args);
