import type { Pace } from '../../../base/pace';
import type { Model } from '../linear/model';
import type { Vector } from '../algebra/vector';
import type { Puzzle } from '../../types';

/** A solution of the same board without lit-only. */
export interface Plan {
  readonly presses: Vector;
  /** Cells that no detour may press. */
  readonly pinned?: ReadonlySet<number> | undefined;
}

/** Up to this size, a walk also draws among the needed cells. Past it, that costs too much. */
const MAX_DRAWN_SIZE = 2500;

/**
 * Turns the press counts of a solution into lit-only moves. It presses a needed cell if one is lit.
 * If not, it presses a lit cell that touches a needed one, and then owes that cell a full round.
 * On mutual rules with the goal `'off'`, such a detour always frees two presses, so the walk ends.
 *
 * Each choice depends only on the board, the counts and `salt`. So after its first move, a walk
 * goes on just as it would have: hints rest on that. Gives up at `toBeat` moves, or when it seems lost.
 */
export function walk(
  { graph, equations }: Model,
  puzzle: Puzzle,
  { presses, pinned }: Plan,
  salt: number,
  toBeat: number | undefined,
  pace: Pace,
): number[] | undefined {
  const { cellCount: size, starts, targets, amounts, states } = graph;
  const { modulus, periods } = equations;
  const cells = Uint8Array.from(puzzle.cells);
  const needed = presses.slice();
  const moves: number[] = [];
  const limit = toBeat ?? 4 * size * modulus + 64;
  let owed = 0;
  let readyCount = 0;
  let boardHash = salt;
  /** No cell before this one is ready. */
  let firstReady = size;

  const isReady = (cell: number): boolean => cells[cell] > 0 && needed[cell] > 0;
  const count = (cell: number, sign: number): void => {
    owed += sign * needed[cell];
    boardHash ^= mix(cell * 16 + cells[cell]);
    if (!isReady(cell)) return;
    readyCount += sign;
    firstReady = Math.min(firstReady, cell);
  };
  const find = (from: number, accepts: (cell: number) => boolean): number => {
    for (let passed = 0, cell = from; passed < size; passed++, cell++) {
      if (cell === size) cell = 0;
      if (!accepts(cell)) continue;
      pace(40 + 4 * passed);
      return cell;
    }
    pace(4 * size);
    return -1;
  };
  const canDetour = (cell: number): boolean => cells[cell] > 0 && !pinned?.has(cell);
  const helps = (cell: number): boolean => {
    for (let at = starts[cell]; at < starts[cell + 1]; at++) {
      if (needed[targets[at]]) return true;
    }
    return false;
  };
  const choose = (): number => {
    const drawn = (mix(boardHash) >>> 0) % size;
    if (readyCount && size > MAX_DRAWN_SIZE) return (firstReady = find(firstReady, isReady));
    if (readyCount) return find(drawn, isReady);
    firstReady = size;
    const detour = find(drawn, (cell) => canDetour(cell) && helps(cell));
    return detour >= 0 ? detour : find(drawn, canDetour);
  };

  for (let cell = 0; cell < size; cell++) count(cell, 1);
  pace(8 * size);
  while (owed) {
    const press = moves.length + owed < limit ? choose() : -1;
    if (press < 0) return undefined;
    moves.push(press);
    count(press, -1);
    needed[press] = (needed[press] + periods[press] - 1) % periods[press];
    count(press, 1);
    for (let at = starts[press]; at < starts[press + 1]; at++) {
      const cell = targets[at];
      count(cell, -1);
      cells[cell] = (cells[cell] + (amounts ? amounts[at] : 1)) % states[cell];
      count(cell, 1);
    }
  }
  return moves;
}

function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16) ^ 0x5bd1e995, 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
