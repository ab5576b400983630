import { memo, type ReactElement } from 'react';
import type { Action } from './types';

interface ActionButtonProps extends Omit<Action, 'onClick'> {
  /** Keep it the same: a button is drawn again only when its look changes, not on every move. */
  readonly onPress: (name: string) => void;
}

const Button = memo(function Button(props: ActionButtonProps) {
  const { name, label, icon, onPress, disabled = false, pressed, expanded } = props;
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
      onClick={disabled ? undefined : () => onPress(name)}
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

/** An icon and its name, in the toolbar or in its menu. */
export function actionButton(
  { name, label, icon, disabled, pressed, expanded }: Omit<Action, 'onClick'>,
  onPress: (name: string) => void,
): ReactElement {
  return <Button key={name} {...{ name, label, icon, disabled, pressed, expanded, onPress }} />;
}
