import type { Pace } from '../../../base/pace';
import type { Proof } from '../../types';
import { Corridor } from './corridor';
import { Layers, NO_BOARDS, sizeOf, type Layer } from './layers';
import type { Machine } from './machine';

/** A solution, which is a shortest one unless it says otherwise. */
export interface Found {
  readonly moves: number[];
  readonly unproven?: boolean | undefined;
  /** Whether every shortest solution makes each press as often. Left out where that is not known. */
  readonly isUnique?: ((pace: Pace) => boolean) | undefined;
}

/** What a method makes of a board that is not won. */
export type Finding = Found | { readonly proof: Proof };

/** Up to so many moves a layer it goes forwards, whose proof of no solution is the plainer one. */
const FEW_MOVES = 50;

/**
 * Breadth first from both ends, always on the side whose next layer is less work. It takes any
 * rules. Gives `undefined` where no solution has `maxLength` moves or fewer.
 */
export function search(
  machine: Machine,
  cells: number[],
  pace: Pace,
  maxLength = Infinity,
): Finding | undefined {
  const layers = new Layers(machine, pace);
  const ahead = [layers.collect(() => layers.boards.add(machine.pack(cells)))];
  const won = layers.wonBoards();
  const behind = won ? [won] : [];

  for (let length = 1; length <= maxLength; length++) {
    const front = ahead[ahead.length - 1];
    const back = behind.at(-1) ?? NO_BOARDS;
    const workAhead = sizeOf(front) * machine.moves.length;
    const fromGoal = !!won && workAhead > Math.max(FEW_MOVES, sizeOf(back) * machine.originCount);
    const side = fromGoal ? behind : ahead;
    const next = fromGoal ? layers.grow(back, 'before', front) : layers.grow(front, 'after', back);
    if (!next) return foundIn(new Corridor(layers, ahead, behind.reverse()));
    if (!sizeOf(next)) {
      const boards = side.reduce((sum, layer) => sum + sizeOf(layer), 0);
      return { proof: { type: 'exhausted', boards, ...(fromGoal && { fromGoal }) } };
    }
    if (!won && holdsWin(layers, next)) return foundIn(new Corridor(layers, ahead, [next]));
    side.push(next);
  }
  return undefined;
}

function holdsWin({ machine, boards }: Layers, { from, to }: Layer): boolean {
  const board = new Int32Array(machine.width);
  for (let index = from; index < to; index++) {
    boards.read(index, board);
    if (machine.isWon(board)) return true;
  }
  return false;
}

function foundIn(corridor: Corridor): Found {
  return { moves: corridor.moves(), isUnique: (pace) => corridor.isUnique(pace) };
}
