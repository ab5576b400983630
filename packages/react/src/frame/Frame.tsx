import type { Game } from '@lights/core';
import { forwardRef, type ReactNode } from 'react';
import type { Controller } from '../game/types';
import type { FrameLabels } from './labels';
import { Root, type RootProps } from './Root';

export interface Stat {
  /** The name that `hide` knows it by. */
  readonly name: string;
  readonly label: string;
  readonly value: ReactNode;
}

export interface Action {
  /** The name that `hide` knows it by. */
  readonly name: string;
  readonly label: string;
  readonly onClick: () => void;
  readonly disabled?: boolean;
  /** Makes it a switch. */
  readonly pressed?: boolean;
  /** Makes it the handle of a panel. */
  readonly expanded?: boolean;
}

type AnyController = Omit<
  Controller<Game, unknown, unknown, unknown>,
  'play' | 'load' | 'newGameWith'
>;

export interface FrameProps extends Omit<RootProps, 'kind'> {
  readonly controller: AnyController;
  readonly labels: FrameLabels;
  readonly hide?: readonly string[];
  readonly stats?: readonly Stat[];
  /** The game's own buttons, which stand between Restart and New game. */
  readonly actions?: readonly Action[];
  /** Tells a screen reader what the last move did. */
  readonly announcement?: string;
  /** Shown and spoken: a hint, or how the game ended. */
  readonly message?: ReactNode;
  /** Shown while there is no message, and not spoken. */
  readonly aside?: ReactNode;
  /** Stands under the toolbar. */
  readonly panel?: ReactNode;
}

/** The Hint button. While the solver thinks, a second press cancels. */
export function hintAction(controller: AnyController, labels: FrameLabels): Action {
  const { hintRequested, thinking, hintError } = controller;
  return {
    name: 'hint',
    label: labels.hint,
    onClick:
      hintRequested && (thinking || hintError) ? controller.cancelHint : controller.requestHint,
    disabled: controller.status !== 'playing',
  };
}

/** All that stands round a board: the figures, the one status line and the toolbar. */
export const Frame = forwardRef<HTMLDivElement, FrameProps>(function Frame(
  {
    controller,
    labels,
    hide = [],
    stats = [],
    actions = [],
    announcement = '',
    message,
    aside,
    panel,
    children,
    ...rest
  },
  ref,
) {
  const { last, ready, canUndo, canRedo } = controller;
  const shows = (name: string): boolean => !hide.includes(name);
  const own = (name: 'undo' | 'redo' | 'restart' | 'newGame', enabled: boolean): Action => ({
    name,
    label: labels[name],
    onClick: controller[name],
    disabled: !enabled,
  });
  const buttons = [
    own('undo', canUndo),
    own('redo', canRedo),
    own('restart', canUndo || canRedo),
    ...actions,
    ...(controller.canDeal ? [own('newGame', true)] : []),
  ].filter(({ name }) => shows(name) && shows('toolbar') && !controller.readOnly);
  const figures = stats.filter(({ name }) => shows(name) && shows('stats'));
  const told = {
    move: announcement,
    undo: labels.undone,
    redo: labels.redone,
    restart: labels.restart,
    newGame: labels.newGame,
    load: labels.newGame,
  };
  const said = controller.hintError
    ? labels.hintFailed
    : controller.thinking
      ? labels.thinking
      : ready && message;

  return (
    <Root
      {...rest}
      ref={ref}
      kind={controller.game.kind}
      data-frame
      data-status={controller.status}
      data-pending={!ready || undefined}
    >
      <div className="lights-stats">
        {figures.map(({ name, label, value }) => (
          <span key={name} data-stat={name}>
            {label} <b>{value}</b>
          </span>
        ))}
      </div>
      {children}
      <div className={shows('status') ? 'lights-status' : 'lights-unseen'}>
        <div role="status" aria-live="polite">
          <span className="lights-unseen">
            {/* The changing space makes a screen reader say the same words again for another move. */}
            {last && told[last.cause] + (controller.moveCount % 2 ? ' ' : '\xa0')}
          </span>
          {said}
          {controller.saveFailed && <small>{labels.saveFailed}</small>}
        </div>
        {!said && aside}
      </div>
      <div className="lights-toolbar">
        {buttons.map(({ name, label, onClick, disabled, pressed, expanded }) => (
          // Not `disabled`, which would drop the focus when the last undo is used.
          <button
            key={name}
            type="button"
            className="lights-button"
            data-action={name}
            aria-disabled={disabled || !ready}
            aria-pressed={pressed}
            aria-expanded={expanded}
            onClick={() => disabled || onClick()}
          >
            {label}
          </button>
        ))}
      </div>
      {panel}
    </Root>
  );
});
