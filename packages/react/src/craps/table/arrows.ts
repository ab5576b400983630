import type { KeyboardEvent } from 'react';

/** The nearest button above (`direction` -1) or below (1). */
function inNextRow(buttons: HTMLElement[], from: Element, direction: number): HTMLElement {
  const here = from.getBoundingClientRect();
  const middle = here.x + here.width / 2;
  const distances = buttons.map((button) => {
    const { left, right, top } = button.getBoundingClientRect();
    const along = (top - here.top) * direction;
    const aside = Math.max(0, left - middle, middle - right);
    return along > here.height / 2 ? along * 100 + aside : Infinity;
  });
  const least = Math.min(...distances);
  return least < Infinity ? buttons[distances.indexOf(least)] : (from as HTMLElement);
}

/** Moves the focus among a group's `data-key` buttons, which share one tab stop. */
export function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>('[data-key]')];
  const at = buttons.findIndex((button) => button.tabIndex === 0);
  const targets: Record<string, (() => HTMLElement | undefined) | undefined> = {
    ArrowLeft: () => buttons[at - 1],
    ArrowRight: () => buttons[at + 1],
    ArrowUp: () => inNextRow(buttons, buttons[at], -1),
    ArrowDown: () => inNextRow(buttons, buttons[at], 1),
    Home: () => buttons[0],
    End: () => buttons.at(-1),
  };
  const target = targets[event.key];
  if (!target) return;
  event.preventDefault();
  target()?.focus();
}
