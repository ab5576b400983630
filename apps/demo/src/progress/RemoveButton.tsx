import type { ReactElement } from 'react';

interface RemoveButtonProps {
  /** What goes, in the player's words. */
  readonly name: string;
  readonly onRemove: () => void;
  /** The verb. */
  readonly children: string;
}

/** It asks first, since there is no way back. */
export function RemoveButton({ name, onRemove, children }: RemoveButtonProps): ReactElement {
  return (
    <button
      type="button"
      className="button small"
      aria-label={`${children} ${name}`}
      onClick={() => confirm(`${children} this for good? ${name}`) && onRemove()}
    >
      {children}
    </button>
  );
}
