import { useCallback, type ReactNode } from 'react';
import { useAnswer, type TaskOptions } from '../solving/useAnswer';
import { remarkOn } from './commentator';
import type { Remarks } from './remarks';
import type { ToggleController } from './useTogglePuzzle';

interface RemarkProps {
  readonly controller: ToggleController;
  readonly remarks?: Partial<Remarks>;
  /** The remarks made so far, oldest first. The owner keeps it, as this comes and goes. */
  readonly said: string[];
  /** Shown when there is no move to remark on. */
  readonly children: ReactNode;
}

/** A remark on the last move. */
export function Remark({ controller, remarks = {}, said, children }: RemarkProps): ReactNode {
  const { game, moves, last } = controller;
  // An equal inline object must not draw another remark.
  const own = JSON.stringify(remarks);
  const { answer, thinking } = useAnswer(
    last?.cause === 'move' && last,
    useCallback(
      ({ before }: NonNullable<typeof last>, options: TaskOptions<unknown>) =>
        remarkOn(before, game, moves, JSON.parse(own) as Remarks, said, options),
      [game, moves, own, said],
    ),
  );
  return !thinking && (answer ?? children);
}
