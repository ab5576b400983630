import { tally, type CrapsGame } from '@lights/core/craps';
import type { ReactElement } from 'react';
import { sum } from '../dice/labels';
import type { Words } from '../labels/phrase';
import type { CrapsLabelSet } from './labels';

const COLUMN = 30;
const BASE = 64;
const TALLEST = 60;

/** A bar for each total's share of the throws, and a line across it at the share expected. */
export function Chart({
  game,
  labels,
}: {
  game: CrapsGame;
  labels: Words<CrapsLabelSet>;
}): ReactElement {
  const counts = tally(game);
  const rolls = sum(game.totals);
  const shares = counts.map(({ thrown }) => thrown / (rolls || 1));
  const top = Math.max(...shares, ...counts.map(({ chance }) => chance));
  const heightOf = (share: number): number => Math.round((share / top) * TALLEST);
  return (
    <>
      <svg
        role="img"
        aria-label={counts.map((count) => labels.bar(count)).join(' ')}
        viewBox={`0 0 ${counts.length * COLUMN} ${BASE + 16}`}
      >
        {counts.map(({ total, chance }, index) => (
          <g key={total} transform={`translate(${(index + 0.5) * COLUMN} ${BASE})`}>
            <rect x={-8} y={-heightOf(shares[index])} width={16} height={heightOf(shares[index])} />
            <path d={`M-13 ${-heightOf(chance)}h26`} stroke="currentColor" strokeWidth={2} />
            <text y={15} fill="currentColor" fontSize={13} textAnchor="middle">
              {total}
            </text>
          </g>
        ))}
      </svg>
      <small>{labels.chart(rolls)}</small>
    </>
  );
}
