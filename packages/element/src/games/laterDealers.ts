// The dealers for `par` and `unique` hold most of the solver, and most tags need neither. The
// build gives these stand-ins to the toggle puzzle's `create`, so that they can load after it.
import { LightsError } from '@lights/core';
import { loadPart } from '@lights/react';

type Dealers = typeof import('./dealers');

let loaded: Dealers | undefined;

const importDealers = (): Promise<Dealers> => import('./dealers');

export async function loadDealers(): Promise<void> {
  loaded = await loadPart(importDealers);
}

function dealers(): Dealers {
  if (loaded) return loaded;
  const advice = "Set the tag's own par or unique, which waits for it";
  throw new LightsError('invalid-option', `The dealer has not loaded yet. ${advice}`);
}

export const dealPar: Dealers['dealPar'] = (...args) => dealers().dealPar(...args);
export const dealUnique: Dealers['dealUnique'] = (...args) => dealers().dealUnique(...args);
export const uniqueTest: Dealers['uniqueTest'] = (...args) => dealers().uniqueTest(...args);
