import type { Game } from '@lights/core';
import { useEffect, useState } from 'react';
import type { AnyController } from '../board/status';

/** A switch for help that stays on show, such as a solution, until another board is dealt. */
export function useAid({
  start,
  ranked,
}: AnyController): [shown: boolean, show: (shown: boolean) => void] {
  const [shownFor, setShownFor] = useState<Game>();
  return [shownFor === start && !ranked, (wanted) => setShownFor(wanted ? start : undefined)];
}

/** Sets the help mark once such help `tells` the player something, and not where it fails to come. */
export function useHelpMark({ markHelped }: AnyController, tells: boolean): void {
  useEffect(() => {
    if (tells) markHelped();
  }, [tells, markHelped]);
}
