import type { Dealer } from '../create';
import { dealPar } from './par';
import { dealUnique, uniqueTest } from './unique';

export const dealer: Dealer = (pace, puzzle, random, { par, unique }) => {
  if (par === undefined) return dealUnique(pace, puzzle, random);
  return dealPar(pace, puzzle, random, par, unique ? uniqueTest(pace, puzzle, par) : undefined);
};
