import { useEffect, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { ignoreSecondPress } from '../base/ignoreSecondPress';
import { ActionButton } from './ActionButton';
import { MORE } from './icons';
import type { Action } from './types';

interface MenuProps {
  readonly label: string;
  readonly actions: readonly Action[];
}

/** The actions for which the toolbar has no room. They stay buttons, with the same names. */
export function Menu({ label, actions }: MenuProps): ReactElement {
  const [open, setOpen] = useState(false);
  const menu = useRef<HTMLDivElement>(null);
  /** The handle, and then the actions. */
  const buttons = (): HTMLElement[] => [...(menu.current?.querySelectorAll('button') ?? [])];

  useEffect(() => {
    if (!open) return;
    buttons()[1]?.focus({ preventScroll: true });
    function closeIfOutside(event: Event): void {
      if (!event.composedPath().includes(menu.current as Element)) setOpen(false);
    }
    // A game may stand in another frame than its script.
    const page = menu.current?.ownerDocument;
    page?.addEventListener('pointerdown', closeIfOutside);
    return () => page?.removeEventListener('pointerdown', closeIfOutside);
  }, [open]);

  function close(): void {
    setOpen(false);
    buttons()[0].focus({ preventScroll: true });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!open) return;
    const items = buttons().slice(1);
    const at = items.indexOf(event.target as HTMLElement);
    const target = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (event.key === 'Escape') close();
    else if (target === undefined) return;
    else items.at(target % items.length)?.focus();
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <div
      ref={menu}
      className="lights-overflow"
      onKeyDown={onKeyDown}
      onBlur={({ currentTarget, relatedTarget }) => {
        // Safari gives a clicked button no focus, so only a move to another control closes it.
        if (relatedTarget?.matches('button, a, input, [data-cell]')) {
          if (!currentTarget.contains(relatedTarget)) setOpen(false);
        }
      }}
    >
      <ActionButton
        action={{ name: 'more', label, icon: MORE, expanded: open, onClick: () => setOpen(!open) }}
      />
      {open && (
        <div
          className="lights-menu"
          role="group"
          aria-label={label}
          onClick={(event) => {
            ignoreSecondPress(event);
            close();
          }}
        >
          {actions.map((action) => (
            <ActionButton key={action.name} action={action} />
          ))}
        </div>
      )}
    </div>
  );
}
