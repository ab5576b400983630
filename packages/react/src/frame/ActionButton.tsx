import type { MouseEvent, ReactElement } from 'react';
import { ignoreSecondPress } from '../base/ignoreSecondPress';
import type { Action } from './types';

/** An icon and its name. */
export function ActionButton({ action }: { readonly action: Action }): ReactElement {
  const { name, label, icon, onClick, disabled = false, pressed, expanded } = action;

  function press(event: MouseEvent): void {
    if (action.once) ignoreSecondPress(event);
    onClick();
  }

  return (
    // Not `disabled`, which would drop the focus when the last undo is used.
    <button
      type="button"
      className="lights-button"
      title={label}
      data-action={name}
      aria-disabled={disabled}
      aria-pressed={pressed}
      aria-expanded={expanded}
      onClick={disabled ? undefined : press}
    >
      {icon && (
        <svg viewBox="0 0 24 24" aria-hidden>
          <path d={icon} />
        </svg>
      )}
      <span>
        {label}
        {action.otherLabel && <i aria-hidden data-other={action.otherLabel} />}
      </span>
    </button>
  );
}
