import type { ChainGame, ChainHint, ChainOptions, ChainSolution } from '@lights/core/chain';
import { useMemo, useState } from 'react';
import type { Controller } from '../game/types';
import { useAnswer, type Ask } from '../solving/useAnswer';
import type { Notes } from './lines';
import type { ReplayFrame } from './replay';

export interface Solving {
  readonly hint?: ChainHint;
  readonly hintError?: Error;
  readonly thinking: boolean;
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

type Hinting = readonly [notes: Notes, game: ChainGame];
type Search = readonly [notes: Notes, timeMs: number];
type Replay = readonly [start: ChainGame, moves: readonly number[], over: ChainGame];

const loadLines = (): Promise<typeof import('./lines')> => import('./lines');

const askHint: Ask<Hinting, ChainHint | undefined> = async (question, options) =>
  (await loadLines()).findHint(...question, options);

const askBest: Ask<Search, void, ChainSolution> = async ([notes, timeMs], options) =>
  (await loadLines()).findBest(notes, { ...options, timeMs });

const askReplay: Ask<Replay, void, ReplayFrame> = async ([start, moves], options) =>
  (await import('./replay')).replay(start, moves, options);

export function useSolver({
  game,
  start,
  hintRequested,
  markHelped,
}: Controller<ChainGame, number, ChainOptions>): Solving {
  const notes = useMemo<Notes>(() => ({ start }), [start]);
  const hint = useAnswer(
    useMemo(() => hintRequested && ([notes, game] as const), [hintRequested, notes, game]),
    askHint,
  );
  const [search, setSearch] = useState<Search>();
  const { thinking, error } = useAnswer(search?.[0] === notes && search, askBest);
  const [shown, setShown] = useState<Replay>();
  const [, , shownOver = game] = shown ?? [];
  if (shownOver !== game) setShown(undefined);
  // Each better line is reported as progress, which renders again.
  const { best } = notes;
  return {
    hint: hint.answer,
    hintError: hint.error,
    thinking: hint.thinking,
    best,
    searching: thinking,
    findBest: (timeMs = 5000) => setSearch([notes, timeMs]),
    cancelSearch: () => setSearch(undefined),
    searchError: error,
    replay: useAnswer(shown, askReplay).progress,
    showReplay(on) {
      setShown(on && best ? [start, best.moves, game] : undefined);
      if (on && best) markHelped();
    },
  };
}
