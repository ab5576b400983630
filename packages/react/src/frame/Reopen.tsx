import { useEffect, useState, type MouseEvent, type ReactNode } from 'react';
import type { AnyController } from './types';

const OFFER_MS = 10_000;

interface ReopenProps {
  readonly controller: AnyController;
  readonly label: string;
  /** Shown while there is no offer. */
  readonly children: ReactNode;
}

/** For a moment after a game in progress was put aside: the button that brings it back. */
export function Reopen({ controller, label, children }: ReopenProps): ReactNode {
  const { last, canReopen, reopen } = controller;
  // Not only the change that put it aside: a double click on New game deals twice.
  const offer = canReopen && last && ['restart', 'newGame', 'load'].includes(last.cause) && last;
  const [expired, setExpired] = useState<object>();
  const [focused, setFocused] = useState<object>();
  useEffect(() => {
    if (!offer || focused === offer) return;
    const timer = setTimeout(() => setExpired(offer), OFFER_MS);
    return () => clearTimeout(timer);
  }, [offer, focused]);
  if (!offer || offer === expired) return children;

  function onClick({ currentTarget }: MouseEvent): void {
    // The button is about to go, and the focus must not go with it.
    const buttons = currentTarget.closest('.lights')?.querySelector('.lights-toolbar');
    buttons?.querySelector('button')?.focus({ preventScroll: true });
    reopen();
  }

  return (
    <button
      type="button"
      className="lights-button"
      data-action="reopen"
      onClick={onClick}
      onFocus={() => setFocused(offer)}
      onBlur={() => setFocused(undefined)}
    >
      {label}
    </button>
  );
}
