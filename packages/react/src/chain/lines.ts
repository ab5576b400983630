import {
  LightsError,
  play,
  type ChainGame,
  type ChainHint,
  type ChainSolution,
} from '@lights/core/chain';
import { equal, type HintContext } from '@lights/core/internal';
import { runTask } from '../solving/runner';
import type { TaskOptions } from '../solving/useAnswer';
import { solveChain, workplace } from './solver';

/** The lines found for one deal, so that hints keep to the score that they promised. */
interface Notes {
  /** From the deal's start. */
  best?: ChainSolution | undefined;
  hinted?: [from: ChainGame, line: ChainSolution] | undefined;
}

const notebook = new WeakMap<ChainGame, Notes>();

export function notesOn(start: ChainGame): Notes {
  const notes = notebook.get(start) ?? {};
  notebook.set(start, notes);
  return notes;
}

/** Notes a line from elsewhere, such as storage. Tells whether it is the best one known. */
export function offerBest(start: ChainGame, { moves, score, optimal }: ChainSolution): boolean {
  if (moves.reduce(play, start).score !== score) {
    throw new LightsError('invalid-move', `These moves do not score ${score} on this board`);
  }
  const notes = notesOn(start);
  if (notes.best && notes.best.score >= score) return false;
  notes.best = { moves, score, optimal };
  return true;
}

/** Searches from the start. `onProgress` hears of the best line known, from any search. */
export async function findBest(
  start: ChainGame,
  { onProgress, ...options }: TaskOptions<ChainSolution>,
): Promise<void> {
  const notes = notesOn(start);
  const keep = (line: ChainSolution): void => {
    // Once the search is stopped, the score to beat stays what the player saw.
    if (options.signal?.aborted) return;
    if (!notes.best || line.score >= notes.best.score) notes.best = line;
    onProgress?.(notes.best);
  };
  keep(await solveChain(start, { ...options, onProgress: keep }));
}

/** The next move of a line that is known, or else of a short search. */
export async function findHint(
  game: ChainGame,
  { start, signal }: HintContext<ChainGame, number>,
): Promise<ChainHint | undefined> {
  const notes = notesOn(start);
  const known = [
    notes.best && restOf(start, notes.best, game),
    notes.hinted && restOf(...notes.hinted, game),
  ].filter((line) => line !== undefined);
  const line =
    known.sort((a, b) => b.score - a.score).at(0) ??
    (await runTask(workplace, 'hint', game, { signal }));
  if (!line) return undefined;
  notes.hinted = [game, line];
  return { ...line, move: line.moves[0] };
}

/** What is left of a line when it reaches `game`, if it does. */
function restOf(from: ChainGame, line: ChainSolution, game: ChainGame): ChainSolution | undefined {
  for (let index = 0; index < line.moves.length && from.score <= game.score; index++) {
    if (from.score === game.score && equal(from.cells, game.cells)) {
      return { ...line, moves: line.moves.slice(index) };
    }
    from = play(from, line.moves[index]);
  }
  return undefined;
}
