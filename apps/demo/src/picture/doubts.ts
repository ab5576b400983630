import type { Size } from '@lights/core';
import type { Account } from '../ui/WhatWasRead';
import { count, placeOf } from '../ui/words';
import type { Sketch } from './sketch';

const MAX_NAMED = 3;
const PART = 'The board may go on past what was read.';

const doubtOfStates = (states: number): string =>
  states > 2 ? 'The states may come in another order.' : 'Lit and unlit may be swapped.';

const doubtOfSize = ({ rows, cols }: Size): string =>
  `The picture seems to show ${count(rows, 'row')} of ${cols}.`;

/** What was read and what is in doubt, beside the picture with its dashed cells. */
export function summaryOf(sketch: Sketch): string {
  const { rows, cols, states, doubtful, maybeSwapped, maybePart, seenSize, unread } = sketch;
  if (unread) return 'Tap the cells to fill them in.';
  const dashed = doubtful.length > 0 && !maybeSwapped && !maybePart && !seenSize;
  return [
    `Read ${count(rows, 'row')} of ${cols}.`,
    seenSize && doubtOfSize(seenSize),
    maybePart && `${PART} Check its Corners.`,
    maybeSwapped && doubtOfStates(states),
    dashed && `Check ${count(doubtful.length, 'dashed cell')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The doubts that the player has not settled, for the page that takes the board. */
export function accountOf(sketch: Sketch): Partial<Account> {
  const { cols, states, doubtful, maybeSwapped, maybePart, seenSize } = sketch;
  const cells =
    doubtful.length > MAX_NAMED
      ? `${doubtful.length} cells`
      : doubtful.map((cell) => placeOf(cell, cols)).join(' and ');
  const doubts = [
    !!seenSize && doubtOfSize(seenSize),
    maybePart && PART,
    maybeSwapped && doubtOfStates(states),
    doubtful.length > 0 && !maybeSwapped && `The picture was unclear at ${cells}.`,
  ].filter((doubt) => doubt !== false);
  return { doubts };
}
