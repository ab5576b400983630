import type { Pace } from '../../../base/pace';
import { Boards } from './boards';
import type { Machine } from './machine';

/** A search that ran to its end. Without `moves`, none of its `boards` leads to a shorter win. */
export interface Finished {
  readonly moves?: number[] | undefined;
  readonly boards: number;
}

interface Node {
  readonly index: number;
  readonly depth: number;
  readonly move: number;
  readonly parent?: Node | undefined;
}

/** About how many bytes a search may hold, and how many a board takes beside its words. */
const MAX_BYTES = 150_000_000;
const NODE_BYTES = 100;

/**
 * A* for the shortest solution of fewer than `toBeat` moves, deepest first among equals. `boundOf`
 * gives a length that no solution of a board can beat, and 0 only for a win. Gives `undefined` if it
 * runs out of room. Released lit-only seeds depend on its order and on its count of steps.
 */
export function guidedSearch(
  machine: Machine,
  cells: number[],
  boundOf: (cells: number[]) => number,
  toBeat: number,
  pace: Pace,
): Finished | undefined {
  const boards = new Boards(machine.width);
  const board = machine.pack(cells);
  const depths: number[] = [];
  const byLength: Node[][] = [];
  let length = 0;

  const reach = (move: number, parent?: Node): void => {
    const depth = parent ? parent.depth + 1 : 0;
    pace(50 + cells.length);
    const index = boards.add(board);
    if (index < depths.length && depths[index] <= depth) return;
    depths[index] = depth;
    const least = Math.max(length, depth + boundOf(machine.unpack(board)));
    if (least < toBeat) (byLength[least] ??= []).push({ index, depth, move, parent });
  };

  for (reach(-1); length < byLength.length; length++) {
    for (let node; (node = byLength[length]?.pop());) {
      if (depths[node.index] !== node.depth) continue;
      // Its bound is 0, so it is won.
      if (node.depth === length) return { moves: movesTo(node), boards: boards.count };
      for (let move = machine.moves.length - 1; move >= 0; move--) {
        boards.read(node.index, board);
        if (!machine.step(board, move) || machine.isForbidden(board)) continue;
        if (boards.count * (NODE_BYTES + 8 * machine.width) > MAX_BYTES) return undefined;
        reach(move, node);
      }
    }
  }
  return { boards: boards.count };
}

function movesTo(last: Node): number[] {
  const moves: number[] = [];
  for (let node = last; node.parent; node = node.parent) moves.push(node.move);
  return moves.reverse();
}
