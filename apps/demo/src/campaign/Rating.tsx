import type { ReactElement } from 'react';
import { HelpNote } from '../play/HelpNote';
import type { PuzzleSession } from '../play/SitePuzzle';
import { formatBest, starsOf, type Best } from '../storage/results';
import { Stars } from '../ui/Stars';
import { presses } from '../ui/words';

interface RatingProps {
  readonly best: Best | undefined;
  readonly par: number;
  readonly session: PuzzleSession;
}

/** The stars earned so far. */
export function Rating({ best, par }: Omit<RatingProps, 'session'>): ReactElement {
  return (
    <div className="rating" aria-live="polite">
      <Stars earned={starsOf(best, par)} />
      <b>{best ? `Your best: ${formatBest(best)}` : 'Not solved yet'}</b>
    </div>
  );
}

/** What earns them. */
export function StarRules({ par, session }: Omit<RatingProps, 'best'>): ReactElement {
  return (
    <>
      <p className="note">
        Three stars for {presses(par)}, two for up to {2 * par}.
      </p>
      <HelpNote session={session} cost="a win earns one star" />
    </>
  );
}
