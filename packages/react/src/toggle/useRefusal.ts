import type { Puzzle } from '@lights/core';
import { useCallback, useState } from 'react';

/** Hears that a press was not allowed, and why, in the player's language. */
export type OnRefuse = (reason: string, move: number) => void;

interface Refused {
  /** It ends in a space, which changes so that a screen reader says the same words again. */
  readonly reason: string;
  readonly move: number;
}

/** The last press that was not allowed, until the board changes. */
export function useRefusal(game: Puzzle): [Refused | undefined, OnRefuse] {
  const [refused, setRefused] = useState<Refused & { readonly game: Puzzle }>();
  if (refused && refused.game !== game) setRefused(undefined);
  const refuse = useCallback<OnRefuse>(
    (reason, move) =>
      setRefused((old) => ({
        game,
        move,
        reason: reason + (old?.reason.endsWith(' ') ? '\xa0' : ' '),
      })),
    [game],
  );
  return [refused?.game === game ? refused : undefined, refuse];
}
