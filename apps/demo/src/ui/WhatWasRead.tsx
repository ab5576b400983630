import type { ReactElement } from 'react';
import './whatWasRead.css';

/** How a text or a picture became the board on the page. */
export interface Account {
  /** Names the board: "Read 5×5, two states." */
  readonly text: string;
  /** What was taken for what, a sentence each: "X is lit.", "The goal is all off." */
  readonly taken?: readonly string[] | undefined;
  /** What the reader was not sure of, a sentence each. */
  readonly doubts?: readonly string[] | undefined;
  /** The lines of a text that are no part of the board. */
  readonly leftOut?: readonly string[] | undefined;
  /** Takes the other reading, as with lit and unlit the other way round. */
  readonly swap?: (() => void) | undefined;
}

const MAX_LINES = 6;

/** Stands by the board, so that the player can see a wrong reading before they act on it. */
export function WhatWasRead(account: Account): ReactElement {
  const { text, taken = [], doubts = [], leftOut = [], swap } = account;
  return (
    <div className="what-was-read">
      <div>
        <p>{[text, ...taken].join(' ')}</p>
        {doubts.length > 0 && <p className="doubts">{doubts.join(' ')}</p>}
        {leftOut.length > 0 && (
          <p className="left-out">
            Not on the board:{' '}
            {leftOut.slice(0, MAX_LINES).map((line, at) => (
              <code key={at} dir="auto">
                {line}
              </code>
            ))}
            {leftOut.length > MAX_LINES && ` and ${leftOut.length - MAX_LINES} more`}
          </p>
        )}
      </div>
      {swap && (
        <button type="button" className="button small" onClick={swap}>
          Swap
        </button>
      )}
    </div>
  );
}
