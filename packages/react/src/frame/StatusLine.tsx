import { isLightsError } from '@lights/core';
import type { ReactElement, ReactNode } from 'react';
import type { Words } from '../labels/phrase';
import type { CommonLabels } from './labels';
import { Reopen } from './Reopen';
import type { AnyController, FrameContent } from './types';

interface StatusLineProps {
  readonly controller: AnyController;
  readonly labels: Words<CommonLabels>;
  readonly shows: (part: string) => boolean;
  readonly content: FrameContent;
}

function describeWork(controller: AnyController, labels: Words<CommonLabels>): ReactNode {
  const { dealing, dealError, hintError, thinking } = controller;
  if (dealing) return labels.dealing;
  if (dealError) return isLightsError(dealError) ? labels.dealFailed : labels.hintFailed;
  if (hintError) return labels.hintFailed;
  return thinking && labels.thinking;
}

/** The one line that tells the player, and a screen reader, what has happened. */
export function StatusLine({ controller, labels, shows, content }: StatusLineProps): ReactElement {
  const { last, ready, moveCount, saveFailed, readOnly } = controller;
  const told = {
    move: content.announcement ?? '',
    undo: labels.undone,
    redo: labels.redone,
    restart: labels.restart,
    newGame: labels.newGame,
    load: labels.newGame,
    reopen: labels.reopened,
  };
  const said = describeWork(controller, labels) || (ready && content.message);
  const aside = !said && content.aside;
  const offersReopen = ['reopen', 'toolbar', 'status'].every(shows) && !readOnly;

  return (
    <div className={shows('status') ? 'lights-status' : 'lights-unseen'}>
      <div role="status" aria-live="polite">
        <span className="lights-unseen">
          {/* The changing space makes a screen reader say the same words again for another move. */}
          {last && told[last.cause] + (moveCount % 2 ? ' ' : '\xa0')}
        </span>
        {said}
        {saveFailed && <small>{labels.saveFailed}</small>}
      </div>
      {controller.dealing && <progress aria-label={labels.dealing} />}
      {offersReopen ? (
        <Reopen controller={controller} label={labels.reopen}>
          {aside}
        </Reopen>
      ) : (
        aside
      )}
    </div>
  );
}
