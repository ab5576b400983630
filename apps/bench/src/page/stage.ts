import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

export const find = (selector: string): HTMLElement =>
  document.querySelector(selector) as HTMLElement;

export const button = (name: string): HTMLElement | null => find(`[data-action="${name}"]`);

export const isShown = (): unknown => find('.lights[data-frame]:not([data-pending])');

/** A large board draws what is in sight first, and is busy until it has drawn the rest. */
export const isWhole = (): boolean => document.querySelector('[role=grid]')?.ariaBusy !== 'true';

/** Gives the function that shows something on the page, at once. */
export function openStage(): (content: ReactNode) => void {
  const root = createRoot(document.body.appendChild(document.createElement('div')));
  return (content) => flushSync(() => root.render(content));
}
