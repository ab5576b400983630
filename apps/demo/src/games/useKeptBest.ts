import { fingerprint } from '@lights/core/internal';
import type { ChainController } from '@lights/react';
import { useEffect } from 'react';
import * as v from 'valibot';
import { openSetting, useStore } from '../storage/shelf';
import { attempt } from '../ui/attempt';

const BOARDS_KEPT = 10;

const LineSchema = v.object({
  /** The fingerprint of the board's start. */
  board: v.number(),
  moves: v.array(v.number()),
  score: v.number(),
  optimal: v.boolean(),
});

const lines = openSetting('to-beat', v.array(LineSchema), []);

/** Keeps the score to beat of the latest boards, with the line that Replay shows. */
export function useKeptBest({ start, best, offerBest }: ChainController): void {
  const board = fingerprint(start);
  const stored = useStore(lines.value).find((line) => line.board === board);
  useEffect(() => {
    if (stored && stored.score > (best?.score ?? -1)) {
      // A line that cannot be played is passed over.
      if (!attempt(() => offerBest(stored)).problem) return;
    }
    const isKept = stored && stored.score === best?.score && (stored.optimal || !best.optimal);
    if (!best || isKept) return;
    const others = lines.value.get().filter((line) => line.board !== board);
    lines.set([{ board, ...best }, ...others].slice(0, BOARDS_KEPT));
  }, [board, stored, best, offerBest]);
}
