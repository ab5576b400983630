// React drops the input on a server's HTML that waits to be hydrated. This keeps it for later.
import { TAP_MS } from '../board/useTwoThumbs';

interface Press {
  readonly event: Event;
  /** The board that the player saw. */
  readonly seen: string | undefined;
}

const TYPES = ['pointerdown', 'click', 'keydown'];

/** One press an element: a player who gets no answer tries again, and means one move. */
const missed = new Map<Element, Press>();

/** What the cells of the game round an element show, unless that game is blank. */
function boardRound(element: Element): string | undefined {
  const cells = element.closest('.lights:not([data-pending])')?.querySelectorAll('[data-cell]');
  return cells && Array.from(cells, (cell) => cell.getAttribute('aria-label')).join();
}

function replay(): void {
  for (const [target, { event, seen }] of missed) {
    // A save or a new day may have brought another board, for which the press was not meant.
    if (!seen || boardRound(target) !== seen) continue;
    const Kind = event.constructor as typeof Event;
    // Each in a task of its own, so that React renders between them.
    setTimeout(() => target.dispatchEvent(new Kind(event.type, event)));
  }
  missed.clear();
}

/** Keeps the presses that reach no game. The function that it gives stops that, and makes them again. */
export function keepPresses(): () => void {
  let touchedAt: number | undefined;

  function keep(event: Event): void {
    const { type, timeStamp, key, ctrlKey, pointerType } = event as PointerEvent & KeyboardEvent;
    const [target] = event.composedPath();
    // A long touch, or a click with Control, may have been meant as a flag.
    const isPlain = !ctrlKey && timeStamp - (touchedAt ?? timeStamp) < TAP_MS;
    touchedAt = type === 'pointerdown' && pointerType !== 'mouse' ? timeStamp : undefined;
    const isPress = type === 'click' || key === 'Enter' || key === ' ';
    if (!isPress || !isPlain || !(target instanceof Element)) return;
    missed.set(target, { event, seen: boardRound(target) });
    // React stops what it drops on the way down, so a press that arrives was not missed.
    target.addEventListener(type, () => missed.delete(target), { once: true });
  }

  for (const type of TYPES) addEventListener(type, keep, true);
  return () => {
    for (const type of TYPES) removeEventListener(type, keep, true);
    setTimeout(replay);
  };
}
