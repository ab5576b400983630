import type { ReactElement } from 'react';
import type { TableWords } from './tableLabels';

/** Each of these values and more has a colour of its own, as in a casino. */
const COLOURS = [1000, 500, 100, 25, 5];

/** The characters that a chip has room for. */
const MAX_PRINT = 5;

/** A number short enough for a chip. */
export function shorten(amount: number, labels: TableWords): string {
  if (amount < 1000) return labels.number(amount);
  const options = { notation: 'compact', numberingSystem: 'latn' } as const;
  const own = amount.toLocaleString(labels.lang, options);
  // "250.000" and "25 тыс." do not fit, and casinos everywhere print 25K.
  return own.length <= MAX_PRINT ? own : amount.toLocaleString('en', options);
}

interface ChipProps {
  readonly amount: number;
  readonly labels: TableWords;
}

export function Chip({ amount, labels }: ChipProps): ReactElement {
  const colour = COLOURS.find((least) => amount >= least) ?? Math.sign(amount);
  return (
    <b className="lights-chip" data-chip={colour}>
      {amount < 100 ? amount : <span>{shorten(amount, labels)}</span>}
    </b>
  );
}
