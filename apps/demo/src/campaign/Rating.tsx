import type { ReactElement } from 'react';
import { formatBest, starsOf, type Best } from '../storage/results';
import { Stars } from '../ui/Stars';
import { presses } from '../ui/words';

interface RatingProps {
  readonly best: Best | undefined;
  readonly par: number;
}

export function Rating({ best, par }: RatingProps): ReactElement {
  return (
    <>
      <div className="rating" aria-live="polite">
        <Stars earned={starsOf(best, par)} />
        <b>{best ? `Your best: ${formatBest(best)}` : 'Not solved yet'}</b>
      </div>
      <p className="note">
        Three stars for {presses(par)}, two for up to {2 * par}. After a hint or an undo, a win
        earns one.
      </p>
    </>
  );
}
