import { memo, useCallback, type ReactElement } from 'react';
import { useLatest } from '../base/useLatest';
import type { Action } from './types';

const Button = memo(function Button(props: Action) {
  const { name, label, icon, onClick, disabled = false, pressed, expanded } = props;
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
      onClick={disabled ? undefined : onClick}
    >
      {icon && (
        <svg viewBox="0 0 24 24" aria-hidden>
          <path d={icon} />
        </svg>
      )}
      <span>{label}</span>
    </button>
  );
});

/** An icon and its name. It is drawn again only when its look changes, not on every move. */
export function ActionButton({ action }: { readonly action: Action }): ReactElement {
  const latest = useLatest(action);
  return <Button {...action} onClick={useCallback(() => latest().onClick(), [latest])} />;
}
