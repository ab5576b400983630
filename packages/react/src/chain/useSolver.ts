import type { ChainGame, ChainOptions, ChainSolution } from '@lights/core/chain';
import { useCallback, useReducer, useState } from 'react';
import type { Controller } from '@lights/core/internal';
import { useAnswer, type Ask } from '../solving/useAnswer';
import { findBest, notesOn, offerBest } from './lines';
import { replay, type ReplayFrame } from './replay';

export interface Solving {
  /**
   * The best line found from `start`, whose score is the one to beat. It grows during a search. A
   * ranked game has none.
   */
  readonly best?: ChainSolution | undefined;
  /**
   * Takes back a `best` that you stored, if it beats the present one. It throws `invalid-move` if
   * the moves do not give that score on this board.
   */
  readonly offerBest: (line: ChainSolution) => void;
  /** Whether `findBest` is at work. */
  readonly searching: boolean;
  /** Searches for `best` in a worker, for `timeMs`, which is 5,000 by default. */
  readonly findBest: (timeMs?: number) => void;
  /** Stops the search, and keeps what it has found. */
  readonly cancelSearch: () => void;
  /** Why the last search failed, if it did. */
  readonly searchError?: Error | undefined;
  /** The `{ game, selected }` to draw during a replay, which leaves the player's game alone. */
  readonly replay?: ReplayFrame | undefined;
  /**
   * Starts or stops a replay of `best`. A replay ends any search, and counts as help. A change of
   * the game stops it too.
   */
  readonly showReplay: (shown: boolean) => void;
}

interface Search {
  readonly start: ChainGame;
  readonly timeMs: number;
}

interface Replay {
  readonly start: ChainGame;
  readonly moves: readonly number[];
  /** The player's game, which the replay covers. */
  readonly over: ChainGame;
}

const SEARCH_MS = 5000;

const askBest: Ask<Search, void, ChainSolution> = ({ start, timeMs }, options) =>
  findBest(start, { ...options, timeMs, background: true });

const askReplay: Ask<Replay, void, ReplayFrame> = ({ start, moves }, options) =>
  replay(start, moves, options);

export function useSolver({
  game,
  start,
  ranked,
  markHelped,
}: Controller<ChainGame, number, ChainOptions, unknown>): Solving {
  const [search, setSearch] = useState<Search>();
  const { thinking, error } = useAnswer(!ranked && search?.start === start && search, askBest);
  const [shown, setShown] = useState<Replay>();
  if (shown && shown.over !== game) setShown(undefined);
  // Each better line is reported as progress, which renders again.
  const best = ranked ? undefined : notesOn(start).best;
  const [, renderAgain] = useReducer((count: number) => count + 1, 0);
  return {
    best,
    offerBest: useCallback(
      (line) => {
        if (offerBest(start, line)) renderAgain();
      },
      [start],
    ),
    searching: thinking,
    findBest(timeMs = SEARCH_MS) {
      setShown(undefined);
      setSearch({ start, timeMs });
    },
    cancelSearch: () => setSearch(undefined),
    searchError: error,
    replay: useAnswer(shown, askReplay).progress,
    showReplay(on) {
      const line = on && !ranked ? notesOn(start).best : undefined;
      setShown(line && { start, moves: line.moves, over: game });
      if (!line) return;
      // A search that went on would raise the score to beat above the one replayed.
      setSearch(undefined);
      markHelped();
    },
  };
}
