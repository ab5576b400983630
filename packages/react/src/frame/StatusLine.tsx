import type { MouseEvent, ReactElement, ReactNode } from 'react';
import { ignoreSecondPress } from '../base/ignoreSecondPress';
import { useSlice } from '../base/store';
import { tell } from '../board/status';
import { Reopen } from './Reopen';
import type { PartProps } from './types';

/** A sentence that starts with a number gets its own line, or "column 4. 6 presses" reads as 4.6. */
const partNumbers = (message: ReactNode): ReactNode =>
  typeof message === 'string' ? message.replace(/(\d\.) (\d)/, '$1\n$2') : message;

/** The one line that tells the player, and a screen reader, what has happened. */
export function StatusLine({ store }: PartProps): ReactElement {
  const line = useSlice(store, ({ controller, labels, shows, content }) => {
    const { last, canReopen, readOnly, saveFailed, dealing, reopen } = controller;
    const { change, message } = tell(controller, labels, content);
    // Not only the change that put a game aside: a double click on New game deals twice.
    const hasPutAside = canReopen && last && ['restart', 'newGame', 'load'].includes(last.cause);
    const mayReopen = ['reopen', 'toolbar', 'status'].every(shows) && !readOnly;
    const hasNoBoard = !controller.ready && !!controller.dealError;
    return {
      change,
      message,
      aside: !message && content.aside,
      isShown: shows('status') || hasNoBoard,
      dealAgain: hasNoBoard && controller.newGame,
      reopenAfter: hasPutAside && mayReopen && last,
      reopen,
      saveFailed,
      dealing,
      labels,
    };
  });
  const { labels, aside, reopenAfter, dealAgain } = line;

  function retry(event: MouseEvent): void {
    ignoreSecondPress(event);
    // The button is about to go, and the focus must not go with it.
    const board = event.currentTarget
      .closest('.lights')
      ?.querySelector<HTMLElement>('[tabindex="0"]');
    board?.focus({ preventScroll: true });
    if (dealAgain) dealAgain();
  }

  return (
    <div className={line.isShown ? 'lights-status' : 'lights-unseen'}>
      <div role="status" aria-live="polite">
        <span className="lights-unseen">{line.change}</span>
        {partNumbers(line.message)}
        {line.saveFailed && <small>{labels.saveFailed}</small>}
      </div>
      {line.dealing && <progress aria-label={labels.dealing} />}
      {dealAgain && (
        <button type="button" className="lights-button" onClick={retry}>
          {labels.retry}
        </button>
      )}
      {reopenAfter ? (
        <Reopen after={reopenAfter} reopen={line.reopen} label={labels.reopen}>
          {aside}
        </Reopen>
      ) : (
        aside
      )}
    </div>
  );
}
