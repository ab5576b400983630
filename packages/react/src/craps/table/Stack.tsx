import type { BetResult, SpotView } from '@lights/core/craps';
import type { ReactElement } from 'react';
import { keyOf } from './areas';
import { Chip, shorten } from './Chip';
import type { TableWords } from './tableLabels';

interface StackProps {
  readonly spot: SpotView;
  /** What the last throw did, to all bets. */
  readonly results: readonly BetResult[];
  readonly throwCount: number;
  readonly labels: TableWords;
}

/** The chips on one spot, and those that the last throw paid, swept or brought here. */
export function Stack({ spot, results, throwCount, labels }: StackProps): ReactElement {
  const { bet, number, amount, off } = spot;
  const left = results.find((each) => keyOf(each) === keyOf(spot) && each.outcome !== 'moved');
  const hasArrived = results.some((each) => each.bet === bet && number && each.movedTo === number);
  const hasStayed = left?.outcome === 'won' && amount > 0 && !hasArrived;
  return (
    <span className="lights-stack" data-stop={keyOf(spot)} data-off={off || undefined}>
      <span key={amount} data-trip={hasArrived ? bet : undefined} data-motion="arrive">
        <Chip amount={amount} labels={labels} />
      </span>
      {left && (
        // A new element moves again, even after the same result.
        <span
          key={`throw ${throwCount}`}
          data-motion={left.outcome}
          data-trip={left.gain < 0 ? 'house' : 'hand'}
        >
          {!hasStayed && <Chip amount={left.amount} labels={labels} />}
          {left.gain > 0 && <Chip amount={left.gain} labels={labels} />}
        </span>
      )}
      {left && left.gain !== 0 && (
        <span className="lights-gain" data-outcome={left.outcome}>
          {left.gain > 0 ? '+' : '−'}
          {shorten(Math.abs(left.gain), labels)}
        </span>
      )}
    </span>
  );
}
