import type { Game } from '@lights/core';
import { useEffect, useState } from 'react';
import type { Controller } from './types';

type Helped = Pick<Controller<Game, unknown, unknown>, 'start' | 'markHelped'>;

/** A switch for help that stays on show, such as a solution, until another board is dealt. */
export function useAid({ start }: Helped): [shown: boolean, show: (shown: boolean) => void] {
  const [shownFor, setShownFor] = useState<Game>();
  return [shownFor === start, (wanted) => setShownFor(wanted ? start : undefined)];
}

/** Sets the help mark when an aid `tells` the player something: not for one that fails to come. */
export function useHelpMark({ markHelped }: Helped, tells: boolean): void {
  useEffect(() => {
    if (tells) markHelped();
  }, [tells, markHelped]);
}
