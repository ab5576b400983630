import { chainAt, type ChainGame, type ChainSolution } from '@lights/core/chain';
import type { TaskOptions } from '../solving/useAnswer';
import { solveChain } from './solver';

/** The best line known from each state, so that hints keep to the score that they promised. */
const lines = /* @__PURE__ */ new WeakMap<ChainGame, ChainSolution>();

/** Notes a line, unless a better one is known, and gives the better. */
export function keepLine(game: ChainGame, line: ChainSolution): ChainSolution {
  const known = lines.get(game);
  if (known && known.score > line.score) return known;
  lines.set(game, line);
  return line;
}

export async function findHintLine(
  game: ChainGame,
  { signal }: TaskOptions,
): Promise<ChainSolution> {
  return keepLine(game, await solveChain(game, { signal }));
}

/** The line from `game`, if the move that led to it followed one. */
export function knownLine(
  game: ChainGame,
  last?: { readonly cause: string; readonly move?: number; readonly before: ChainGame },
): ChainSolution | undefined {
  const line = last?.cause === 'move' && !lines.has(game) && lines.get(last.before);
  if (line && line.moves.length > 1 && chainAt(last.before, line.moves[0]).includes(last.move!)) {
    lines.set(game, { ...line, moves: line.moves.slice(1) });
  }
  return lines.get(game);
}
