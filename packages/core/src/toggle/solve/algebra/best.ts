import { total, type Vector } from './vector';

/** What a search looks for: it hands over each solution below `length`, which may then fall. */
export interface Best {
  length: number;
  /** The vector is the taker's to keep. */
  take(presses: Vector): void;
}

/** Asks for ever shorter solutions. */
export function bestBelow(length: number, onBetter: (presses: Vector) => void): Best {
  const best: Best = {
    length,
    take(presses) {
      best.length = total(presses);
      onBetter(presses);
    },
  };
  return best;
}
