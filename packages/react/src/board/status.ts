import { isLightsError, type Game } from '@lights/core';
import type { Controller } from '@lights/core/internal';
import type { ReactNode } from 'react';
import type { CommonLabels } from '../labels/common';
import type { Words } from '../labels/phrase';

/** What a board or a frame needs of any game's controller. */
export type AnyController = Omit<
  Controller<Game, unknown, unknown, unknown>,
  'play' | 'load' | 'newGameWith' | 'session'
>;

/** The strings that every game has in the same shape. */
export type StatusWords = Omit<Words<CommonLabels>, 'cell'>;

/** What a game has to say. */
export interface News<Text = ReactNode> {
  /** Tells a screen reader what the last move did. It is not shown. */
  readonly announcement?: string | undefined;
  /** The text of the status line, which is shown and spoken: a hint, or how the game ended. */
  readonly message?: Text | undefined;
}

function describeWork(controller: AnyController, labels: StatusWords): string | false {
  const { dealing, dealError, hintError, thinking } = controller;
  if (dealing) return labels.dealing;
  if (dealError) return isLightsError(dealError) ? labels.dealFailed : labels.hintFailed;
  if (hintError) return labels.hintFailed;
  return thinking && labels.thinking;
}

/** The words of a status line: the last change, for a screen reader, and the message for all. */
export function tell<Text>(
  controller: AnyController,
  labels: StatusWords,
  news: News<Text>,
): { readonly change: string; readonly message: Text | string | false | undefined } {
  const { last, ready, moveCount } = controller;
  const changes = {
    move: news.announcement ?? '',
    undo: labels.undone,
    redo: labels.redone,
    restart: labels.restart,
    newGame: labels.newGame,
    load: labels.newGame,
    reopen: labels.reopened,
  };
  return {
    // The changing space makes a screen reader say the same words again for another move.
    change: last ? changes[last.cause] + (moveCount % 2 ? ' ' : '\xa0') : '',
    message: describeWork(controller, labels) || (ready && news.message),
  };
}
