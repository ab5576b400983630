import { applyPress } from '../linear/graph';
import type { Pace } from '../../../base/pace';
import type { Model } from '../linear/model';
import type { Puzzle } from '../../types';
import { lowerBound } from './bound';

/** A search that ran to its end. Without `moves`, none of its `boards` leads to a shorter win. */
export interface Finished {
  readonly moves?: number[] | undefined;
  readonly boards: number;
}

interface Node {
  /** The board, four cells to a character. */
  readonly key: string;
  readonly depth: number;
  readonly move: number;
  readonly parent?: Node | undefined;
}

/** About how many bytes of boards a search may hold. */
const MAX_BYTES = 200_000_000;
const MAX_SIZE = 10_000;

/**
 * A* for the shortest lit-only solution of fewer than `toBeat` presses, deepest first among equals.
 * Gives `undefined` if it runs out of room.
 */
export function searchLit(
  model: Model,
  puzzle: Puzzle,
  ends: number[],
  toBeat: number,
  pace: Pace,
): Finished | undefined {
  const { graph } = model;
  const size = graph.cellCount;
  if (size > MAX_SIZE) return undefined;
  const boundOf = lowerBound(model, puzzle, ends, pace);
  const cells = Uint8Array.from(puzzle.cells);
  const depths = new Map<string, number>();
  const byLength: Node[][] = [];
  let length = 0;

  const reach = (move: number, parent?: Node): void => {
    const key = pack(cells);
    const depth = parent ? parent.depth + 1 : 0;
    pace(50 + size);
    if ((depths.get(key) ?? Infinity) <= depth) return;
    depths.set(key, depth);
    const least = Math.max(length, depth + boundOf(cells));
    if (least < toBeat) (byLength[least] ??= []).push({ key, depth, move, parent });
  };

  for (reach(-1); length < byLength.length; length++) {
    for (let node; (node = byLength[length]?.pop());) {
      if (depths.get(node.key) !== node.depth) continue;
      // Its bound is 0, so it is won.
      if (node.depth === length) return { moves: movesTo(node), boards: depths.size };
      unpack(node.key, cells);
      for (let press = size - 1; press >= 0; press--) {
        if (!cells[press]) continue;
        if (depths.size * (150 + size / 2) > MAX_BYTES) return undefined;
        applyPress(graph, cells, press, 1);
        reach(press, node);
        applyPress(graph, cells, press, -1);
      }
    }
  }
  return { boards: depths.size };
}

function movesTo(last: Node): number[] {
  const moves: number[] = [];
  for (let node = last; node.parent; node = node.parent) moves.push(node.move);
  return moves.reverse();
}

function pack(cells: Uint8Array): string {
  const codes = Array<number>((cells.length + 3) >> 2).fill(0);
  for (let cell = 0; cell < cells.length; cell++)
    codes[cell >> 2] |= cells[cell] << (4 * (cell & 3));
  return String.fromCharCode(...codes);
}

function unpack(key: string, cells: Uint8Array): void {
  for (let cell = 0; cell < cells.length; cell++) {
    cells[cell] = (key.charCodeAt(cell >> 2) >> (4 * (cell & 3))) & 15;
  }
}
