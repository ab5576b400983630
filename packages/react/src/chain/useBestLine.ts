import type { ChainGame, ChainOptions, ChainSolution } from '@lights/core/chain';
import { useState } from 'react';
import type { Controller } from '../game/types';
import { useAnswer, type Ask } from '../solving/useAnswer';
import { keepLine } from './lines';
import type { ReplayFrame } from './replay';
import { solveChain } from './solver';

export interface BestLine {
  /** The best line found from `start`: its score is the one to beat. It grows during a search. */
  readonly best?: ChainSolution;
  readonly searching: boolean;
  /** Searches in a worker for `timeMs`, 5 seconds by default. */
  readonly findBest: (timeMs?: number) => void;
  /** Stops the search, and keeps what it has found. */
  readonly cancelSearch: () => void;
  readonly searchError?: Error;
  /** What to show in place of `game` during a replay, which leaves the player's game alone. */
  readonly replay?: ReplayFrame;
  /** Starts or stops a replay of `best`. It also stops at its end, and when the game changes. */
  readonly showReplay: (shown: boolean) => void;
}

type Search = [start: ChainGame, timeMs: number, onProgress: (line: ChainSolution) => void];
type Replay = [start: ChainGame, moves: readonly number[]];

const runSearch: Ask<Search, void> = ([start, timeMs, onProgress], { signal }) =>
  solveChain(start, { signal, timeMs, onProgress }).then(onProgress);

const runReplay: Ask<Replay, void, ReplayFrame> = async (line, options) =>
  (await import('./replay')).replay(...line, options);

export function useBestLine({
  game,
  start,
  markHelped,
}: Controller<ChainGame, number, ChainOptions>): BestLine {
  const [search, setSearch] = useState<Search>();
  const [found, setFound] = useState<[ChainGame, ChainSolution]>();
  const [shown, setShown] = useState<[ChainGame, Replay]>();
  if (shown && shown[0] !== game) setShown(undefined);
  const best = found?.[0] === start ? found[1] : undefined;
  const { thinking, error } = useAnswer(search?.[0] === start && search, runSearch);
  return {
    best,
    searching: thinking,
    findBest: (timeMs = 5000) =>
      setSearch([start, timeMs, (line) => setFound([start, keepLine(start, line)])]),
    cancelSearch: () => setSearch(undefined),
    searchError: error,
    replay: useAnswer(shown?.[1], runReplay).progress,
    showReplay(on) {
      setShown(on && best ? [game, [start, best.moves]] : undefined);
      if (on && best) markHelped();
    },
  };
}
