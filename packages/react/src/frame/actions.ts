import { HINT, NEW_GAME, REDO, RESTART, UNDO } from './icons';
import type { Action, AnyController } from './types';

/** The Hint button. While the solver thinks, a second press cancels. */
export function hintAction(controller: AnyController, labels: { readonly hint: string }): Action {
  const { hintRequested, thinking } = controller;

  function onClick(): void {
    if (hintRequested && thinking) controller.cancelHint();
    else controller.requestHint();
  }

  const disabled = controller.status !== 'playing';
  return { name: 'hint', label: labels.hint, icon: HINT, priority: 'main', onClick, disabled };
}

type Common = 'undo' | 'redo' | 'restart' | 'newGame';

/** The buttons that every game has, round its `own`. */
export function withCommonActions(
  controller: AnyController,
  labels: Readonly<Record<Common, string>>,
  own: readonly Action[],
): Action[] {
  const { canUndo, canRedo, canDeal, restartClearsHelp, helped } = controller;
  const canRestart = canUndo || canRedo || (helped && restartClearsHelp);
  const common = (name: Common, icon: string, priority: Action['priority']): Action => ({
    name,
    label: labels[name],
    icon,
    priority,
    onClick: controller[name],
  });
  return [
    { ...common('undo', UNDO, 'main'), disabled: !canUndo },
    { ...common('redo', REDO, 'rare'), disabled: !canRedo },
    { ...common('restart', RESTART, 'usual'), disabled: !canRestart },
    ...own,
    ...(canDeal ? [common('newGame', NEW_GAME, 'main')] : []),
  ];
}
