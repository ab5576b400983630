import { useCallback, useDeferredValue, type ReactNode } from 'react';
import { useStable } from '../base/useStable';
import type { LabelSource } from '../labels/phrase';
import { useLabels } from '../labels/useLabels';
import { useAnswer, type TaskOptions } from '../solving/useAnswer';
import { remarkOn } from './commentator';
import { REMARKS, type Remarks } from './remarks';
import type { ToggleController } from './useExtras';

interface RemarkProps {
  readonly controller: ToggleController;
  readonly remarks?: Partial<Remarks> | undefined;
  readonly source: LabelSource;
  /** The remarks made so far, oldest first. The owner keeps it, as this comes and goes. */
  readonly said: string[];
  /** Shown when there is no move to remark on. */
  readonly children: ReactNode;
}

/** A remark on the last move. */
export function Remark({ controller, remarks, source, said, children }: RemarkProps): ReactNode {
  // The move itself must not wait for the work on its remark.
  const { game, moves, last } = useDeferredValue(controller);
  const { closer, further, back, neutral } = useLabels(REMARKS, {
    ...source,
    labels: { ...source.labels, ...remarks },
  });
  const lists = useStable({ closer, further, back, neutral });
  const { answer, thinking } = useAnswer(
    last?.cause === 'move' && last,
    useCallback(
      ({ before }: NonNullable<typeof last>, options: TaskOptions<unknown>) =>
        remarkOn(before, game, moves, lists, said, options),
      [game, moves, lists, said],
    ),
  );
  return !thinking && (answer ?? children);
}
