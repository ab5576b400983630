import type { Game } from '@lights/core';
import type { Controller } from '@lights/core/internal';
import type { Zoom } from '../board/useZoom';
import * as icons from './icons';
import type { Action, Shown, ShownStore } from './types';

/**
 * Makes the Hint button, for the `actions` that a definition's `useView` returns. A press asks
 * `findHint`, whose answer comes as the controller's `hint`. While the solver thinks, a second
 * press cancels.
 *
 * @example
 * ```ts
 * import { hintAction, type Controller, type ViewContext } from '@lights/react';
 * import type { Game } from '@lights/react/core';
 *
 * export function useView(
 *   controller: Controller<Game, number, object, { move: number }>,
 *   { labels }: ViewContext<object, object>,
 * ) {
 *   return {
 *     actions: [hintAction(controller, labels)],
 *     message: controller.hint && labels.followHint,
 *     board: { hint: controller.hint?.move },
 *   };
 * }
 * ```
 */
export function hintAction(
  controller: Pick<
    Controller<Game, unknown, unknown>,
    'status' | 'hintRequested' | 'thinking' | 'requestHint' | 'cancelHint'
  >,
  labels: { readonly hint: string },
): Action {
  const { hintRequested, thinking } = controller;

  function onClick(): void {
    if (hintRequested && thinking) controller.cancelHint();
    else controller.requestHint();
  }

  const disabled = controller.status !== 'playing';
  return {
    name: 'hint',
    label: labels.hint,
    icon: icons.HINT,
    priority: 'main',
    once: true,
    onClick,
    disabled,
  };
}

export function zoomAction({ isZoomedOut, toggle }: Zoom, labels: Shown['labels']): Action {
  return {
    name: 'zoom',
    label: isZoomedOut ? labels.zoomIn : labels.zoomOut,
    otherLabel: isZoomedOut ? labels.zoomOut : labels.zoomIn,
    icon: isZoomedOut ? icons.ZOOM_IN : icons.ZOOM_OUT,
    priority: 'rare',
    onClick: toggle,
  };
}

export function soundAction(
  isOn: boolean,
  set: (on: boolean) => void,
  labels: Shown['labels'],
): Action {
  return {
    name: 'sound',
    label: labels.sound,
    icon: isOn ? icons.SOUND_ON : icons.SOUND_OFF,
    priority: 'rare',
    pressed: isOn,
    onClick: () => set(!isOn),
  };
}

type Common = 'undo' | 'redo' | 'restart' | 'newGame' | 'reopen';

/** The buttons that every game has, round its own. */
export function actionsOf({ controller, labels, content }: Shown): Action[] {
  const { canUndo, canRedo, canDeal, canReopen, restartClearsHelp, helped } = controller;
  const canRestart = canUndo || canRedo || (helped && restartClearsHelp);
  const common = (name: Common, icon: string, priority: Action['priority']): Action => ({
    name,
    label: labels[name],
    icon,
    priority,
    // The others may bring Reopen, and with it the menu, which moves every button.
    once: name !== 'undo' && name !== 'redo',
    onClick: controller[name],
  });
  return [
    { ...common('undo', icons.UNDO, 'main'), disabled: !canUndo },
    { ...common('redo', icons.REDO, 'rare'), disabled: !canRedo },
    { ...common('restart', icons.RESTART, 'usual'), disabled: !canRestart },
    ...(content.actions ?? []),
    ...(canDeal ? [common('newGame', icons.NEW_GAME, 'main')] : []),
    ...(canReopen ? [common('reopen', icons.REOPEN, 'menu')] : []),
  ];
}

/** Does what the button of that name does now. */
export function runAction(store: ShownStore, name: string): void {
  actionsOf(store.get())
    .find((action) => action.name === name)
    ?.onClick();
}
