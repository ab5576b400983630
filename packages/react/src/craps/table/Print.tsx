import type { SpotView } from '@lights/core/craps';
import type { ReactElement, ReactNode } from 'react';
import { nameOf } from '../labels';
import type { TableWords } from './tableLabels';

interface PrintProps {
  readonly spot: SpotView;
  readonly labels: TableWords;
}

/** The small boxes show figures, which fit in any language, and their names where there is room. */
function signOf({ bet, number }: SpotView): ReactNode {
  if (bet === 'hard') return [0, 1].map((die) => <i key={die}>{Number(number) / 2}</i>);
  if (bet === 'anySeven') return 7;
  if (bet === 'anyCraps') return '2·3·12';
  return bet === 'place' && number;
}

/** What is printed on the felt in one box. */
export function Print({ spot, labels }: PrintProps): ReactElement {
  const { bet, pays } = spot;
  const sign = signOf(spot);
  if (bet === 'comeOdds' || bet === 'dontComeOdds') {
    return (
      <span className="lights-print" aria-hidden>
        <small>{labels.sideBet(bet === 'comeOdds' ? 'come' : 'dontCome', null)}</small>
      </span>
    );
  }
  return (
    <span className="lights-print" aria-hidden>
      {sign ? <em>{nameOf(spot, labels)}</em> : <strong>{nameOf(spot, labels)}</strong>}
      {sign && <strong>{sign}</strong>}
      {bet === 'field' && (
        <small>
          <u>2</u> 3 4 9 10 11 <u>12</u>
        </small>
      )}
      {(sign || bet === 'odds') && pays && <small>{labels.ratio(pays)}</small>}
    </span>
  );
}
