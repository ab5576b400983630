import type { Dealer } from '../create';
import { isMechanism } from '../rules/mechanism';
import { dealMechanism } from './mechanism';
import { dealPar } from './par';
import { dealUnique, uniqueTest } from './unique';

export const dealer: Dealer = (pace, puzzle, random, options) => {
  if (isMechanism(puzzle)) return dealMechanism(pace, puzzle, random, options);
  const { par, unique } = options;
  if (par === undefined) return dealUnique(pace, puzzle, random);
  return dealPar(pace, puzzle, random, par, unique ? uniqueTest(pace, puzzle, par) : undefined);
};
