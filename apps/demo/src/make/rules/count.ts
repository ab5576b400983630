import { play, pressCount, solutions, status, type Puzzle } from '@lights/core';
import { range } from '@lights/core/internal';
import { orderMatters } from '../../editor/rules/moves';
import { attempt } from '../../ui/attempt';

/** Counting stops here. */
export const MAX_COUNT = 100;
/** The most presses that are tried where their order matters. */
const MAX_TRIES = 1_500_000;

interface Board {
  readonly game: Puzzle;
  /** How it is reached by a shortest way. */
  readonly from: [board: Board, move: number][];
}

/** The won boards that are `length` presses away, or `undefined` where there are too many to try. */
function search(puzzle: Puzzle, length: number): Board[] | undefined {
  const moves = range(pressCount(puzzle));
  const forwards = puzzle.reversible ? moves.length / 2 : moves.length;
  const seen = new Set([`${puzzle.cells}`]);
  let layer: Board[] = [{ game: puzzle, from: [] }];
  for (let depth = 0; depth < length; depth++) {
    if (seen.size * moves.length > MAX_TRIES) return undefined;
    const next = new Map<string, Board>();
    for (const board of layer) {
      const games = moves.map((move) => play(board.game, move));
      const keys = games.map(({ cells }) => `${cells}`);
      for (const [move, key] of keys.entries()) {
        // A press that does the same in both directions is one move.
        if (seen.has(key) || key === keys[move - forwards]) continue;
        const reached = next.get(key) ?? { game: games[move], from: [] };
        reached.from.push([board, move]);
        next.set(key, reached);
      }
      if (next.size > MAX_TRIES / 4) return undefined;
    }
    for (const key of next.keys()) seen.add(key);
    layer = [...next.values()];
  }
  return layer.filter(({ game }) => status(game) === 'won');
}

/** Walks back from the won boards, with each way's presses sorted, so that orders count as one. */
function countBack(won: readonly Board[], length: number): number {
  let layer = new Map(won.map((board) => [board, new Map([['', [] as number[]]])]));
  for (let depth = 0; depth < length; depth++) {
    const earlier: typeof layer = new Map();
    for (const [board, ways] of layer) {
      for (const [from, move] of board.from) {
        const longer = earlier.get(from) ?? new Map<string, number[]>();
        for (const way of ways.values()) {
          const presses = [...way, move].sort((one, other) => one - other);
          longer.set(`${presses}`, presses);
        }
        // One way to this board makes as many whole solutions of them.
        if (longer.size >= MAX_COUNT) return MAX_COUNT;
        earlier.set(from, longer);
      }
    }
    layer = earlier;
  }
  return [...layer.values()][0]?.size ?? 0;
}

/**
 * How many solutions have the shortest `length`, up to `MAX_COUNT`. The same presses in another
 * order are the same solution. Gives `null` where that is too much work to tell.
 */
export function countShortest(puzzle: Puzzle, length: number): number | null {
  if (orderMatters(puzzle)) {
    const won = search(puzzle, length);
    return won ? countBack(won, length) : null;
  }
  const listed = attempt(() => solutions(puzzle, { limit: MAX_COUNT })).value;
  return listed?.moves.filter((moves) => moves.length === length).length ?? null;
}
