import { useEffect, useState, type MouseEvent, type ReactNode } from 'react';
import { ignoreSecondPress } from '../base/ignoreSecondPress';

const SHOWN_MS = 10_000;

interface ReopenProps {
  /** The change that put a game aside. */
  readonly after: object;
  readonly reopen: () => void;
  readonly label: string;
  /** Shown once the button has gone. */
  readonly children: ReactNode;
}

/** For a moment after a game in progress was put aside: the button that brings it back. */
export function Reopen({ after, reopen, label, children }: ReopenProps): ReactNode {
  const [expired, setExpired] = useState<object>();
  const [focused, setFocused] = useState<object>();
  useEffect(() => {
    if (focused === after) return;
    const timer = setTimeout(() => setExpired(after), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [after, focused]);
  if (after === expired) return children;

  function onClick(event: MouseEvent): void {
    ignoreSecondPress(event);
    // The button is about to go, and the focus must not go with it.
    const buttons = event.currentTarget.closest('.lights')?.querySelector('.lights-toolbar');
    buttons?.querySelector('button')?.focus({ preventScroll: true });
    reopen();
  }

  return (
    <button
      type="button"
      className="lights-button"
      data-action="reopen"
      onClick={onClick}
      onFocus={() => setFocused(after)}
      onBlur={() => setFocused(undefined)}
    >
      {label}
    </button>
  );
}
