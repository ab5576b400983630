import type { Game } from '@lights/core';
import { useEffect, useState } from 'react';
import type { Controller } from './types';

/**
 * A switch for help that stays on show, such as a solution, until another board is dealt. It sets
 * the help mark as soon as it `tells` the player something.
 */
export function useAid(
  { start, markHelped }: Pick<Controller<Game, unknown, unknown>, 'start' | 'markHelped'>,
  tells: boolean,
): [shown: boolean, show: (shown: boolean) => void] {
  const [shownFor, setShownFor] = useState<Game>();
  const shown = shownFor === start;
  useEffect(() => {
    if (shown && tells) markHelped();
  }, [shown, tells, markHelped]);

  function show(wanted: boolean): void {
    setShownFor(wanted ? start : undefined);
    if (wanted && tells) markHelped();
  }

  return [shown, show];
}
