import { useCallback, useState } from 'react';
import { useAnswer, type TaskOptions } from '../solving/useAnswer';
import type { Remarks } from './remarks';
import type { ToggleController } from './useTogglePuzzle';

/** A remark on the last move, or `''` while it is on its way. */
export function useRemark(
  { game, moves, last }: ToggleController,
  remarks: Partial<Remarks> | false | undefined,
): string | undefined {
  const [said] = useState<string[]>([]);
  // An equal inline object must not draw another remark.
  const own = JSON.stringify(remarks || {});
  const moved = remarks !== false && last?.cause === 'move' && last;
  const { answer, thinking } = useAnswer(
    moved,
    useCallback(
      async (move: NonNullable<typeof last>, options: TaskOptions<unknown>) => {
        const { remarkOn } = await import('./commentator');
        return remarkOn(move.before, game, moves, JSON.parse(own) as Remarks, said, options);
      },
      [game, moves, own, said],
    ),
  );
  return thinking ? '' : answer;
}
