import type { LightsError, MinesHint } from '@lights/core/mines';
import { useEffect, useRef, type ReactElement } from 'react';
import { positionOf } from '../board/labels';
import { withDefaults } from '../frame/labels';
import { toPercent } from './faces';
import type { MinesLabels } from './labels';
import type { MinesController } from './useMinesweeper';

const adviceLabels = {
  /** `percent` is the cell's chance of a mine. */
  hinted: (position: string, { reason, move }: MinesHint, percent: number): string =>
    ({
      start: `Start at ${position}.`,
      numbers: `The marked numbers prove ${position} safe.`,
      count: `The marked numbers and the count of mines prove ${position} safe.`,
      guess: `A guess is needed. The best is ${position}, with a ${percent}% risk.`,
      tangled: `This is too tangled to count in time. Try ${position}.`,
    })[reason] + (move.type === 'flag' ? ' Take its flag off first.' : ''),
  tangled: 'This is too tangled to count the chances in time.',
};

export type AdviceLabels = Readonly<typeof adviceLabels>;

interface AdviceProps {
  readonly controller: MinesController;
  readonly labels: MinesLabels;
}

/** What the solver has to say: a hint, or why there are no chances. It loads with the solver. */
export function Advice({ controller, labels }: AdviceProps): ReactElement {
  const { game, hint, chancesError } = controller;
  const words = withDefaults(adviceLabels, labels);
  const own = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    // On a wide board the cell may be out of sight.
    const cell = own.current?.closest('.lights')?.querySelector('[data-hint]');
    cell?.scrollIntoView?.({ block: 'nearest', inline: 'nearest' });
  }, [hint]);

  const position = hint ? positionOf(labels.position, game.cols, hint.move.cell) : '';
  const isTangled = (chancesError as LightsError | undefined)?.code === 'too-tangled';
  const failure = isTangled ? words.tangled : labels.hintFailed;
  return (
    <span ref={own}>
      {hint ? words.hinted(position, hint, toPercent(hint.risk ?? 0)) : failure}
    </span>
  );
}
