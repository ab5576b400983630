import type { Action, AnyController } from './types';

/** The Hint button. While the solver thinks, a second press cancels. */
export function hintAction(controller: AnyController, labels: { readonly hint: string }): Action {
  const { hintRequested, thinking } = controller;

  function onClick(): void {
    if (hintRequested && thinking) controller.cancelHint();
    else controller.requestHint();
  }

  return { name: 'hint', label: labels.hint, onClick, disabled: controller.status !== 'playing' };
}
