import { inTime, type Pace } from '../../base/pace';
import type { Machine } from './ordered/machine';
import { search, type Finding } from './ordered/search';

export function solveMechanism(machine: Machine, cells: number[], pace: Pace): Finding | undefined {
  return inTime(() => search(machine, cells, pace));
}
