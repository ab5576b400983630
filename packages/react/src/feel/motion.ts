/* Effects on the screen. They take no input and change no layout. */

import { findCell } from '../base/findCell';

/** How the cells that a move changes come in: with a ring of light, or by losing their cover. */
export type CellMotion = 'ripple' | 'spread';

/** Where the change from `before` carried states, as `[from, to]`. It is asked once for each change. */
export type Carried = (before: readonly unknown[]) => readonly (readonly [number, number])[];

export interface BoardChange {
  readonly motion: CellMotion;
  readonly cols: number;
  readonly before: readonly unknown[];
  readonly after: readonly unknown[];
  /** The cell that the player last pressed. */
  readonly origin: number | undefined;
  readonly carried?: Carried | undefined;
}

/** More cells than this change at once: to animate each would cost frames. */
const MOST_CELLS = 200;
const CONFETTI = 48;

/** Light and shadow only: a cell that is about to be pressed again stays where it is. */
const FRAMES: Record<CellMotion, Keyframe[]> = {
  ripple: [
    { boxShadow: '0 0 0 0 var(--lights-lit)', filter: 'brightness(1.45)' },
    { boxShadow: '0 0 0.04em 0.16em transparent', filter: 'brightness(1)' },
  ],
  spread: [
    { boxShadow: 'inset 0 0 0 0.5em var(--lights-cell)', filter: 'brightness(1.3)' },
    { boxShadow: 'inset 0 0 0 0 var(--lights-cell)', filter: 'brightness(1)' },
  ],
};

/** The theme's `speed`, which the stylesheet gives as a transition's. */
const speedOf = (element: Element): number =>
  parseFloat(getComputedStyle(element).transitionDuration) * 1000 || 0;

/** Each cell comes from the place where its state was. Its number and its goal stay where they are. */
function carryCells(board: HTMLElement, carried: ReturnType<Carried>, duration: number): void {
  const cellAt = (cell: number): HTMLElement => findCell(board, cell) as HTMLElement;
  const drawn = carried.filter((ends) => ends.every(cellAt));
  // A journey that is under way would be measured too, and a piece keeps its colour as it goes.
  for (const [, to] of drawn) {
    for (const animation of cellAt(to).getAnimations({ subtree: true })) animation.cancel();
  }
  const journeys = drawn.map(([from, to]) => {
    const [start, end] = [from, to].map((cell) => cellAt(cell).getBoundingClientRect());
    return { cell: cellAt(to), x: start.x - end.x, y: start.y - end.y };
  });
  const timing = { duration: duration * 1.2, easing: 'ease-in-out' };
  for (const { cell, x, y } of journeys) {
    cell.animate({ transform: [`translate(${x}px, ${y}px)`, 'none'], zIndex: [3, 3] }, timing);
    for (const mark of cell.querySelectorAll('.lights-goal, .lights-tag')) {
      mark.animate({ transform: [`translate(${-x}px, ${-y}px)`, 'none'] }, timing);
    }
  }
}

const running = new WeakMap<Element, readonly (Animation | undefined)[]>();

/** Moves the cells that changed, each later the farther it is from the press. */
export function moveCells(board: HTMLElement, change: BoardChange): void {
  const { motion, cols, before, after, origin } = change;
  const carried = change.carried?.(before) ?? [];
  const changed: number[] = [];
  for (let cell = 0; cell < after.length; cell++) {
    if (before[cell] !== after[cell] && changed.push(cell) > MOST_CELLS) return;
  }
  const duration = speedOf(board);
  const rows = board.firstElementChild?.children;
  if (!duration || !rows) return;
  if (carried.length && carried.length <= MOST_CELLS) return carryCells(board, carried, duration);
  const hasLamps = !!board.querySelector(':scope:not([data-large]) > [data-face]');
  const from = origin ?? changed[0];
  const rowOf = (cell: number): number => Math.floor(cell / cols);
  const distances = changed.map((cell) =>
    Math.hypot(rowOf(cell) - rowOf(from), (cell % cols) - (from % cols)),
  );
  // However far it reaches, the last cell starts within one `duration`.
  const step = duration / Math.max(5, ...distances);
  // The last move's motion ends here: each that still runs is styled again within the next click.
  for (const animation of running.get(board) ?? []) animation?.cancel();
  const begun: (Animation | undefined)[] = [];
  running.set(board, begun);
  changed.forEach((cell, index) => {
    const element = findCell(rows[rowOf(cell)], cell);
    // Like a filament, a lamp comes on at once and fades out.
    if (hasLamps && after[cell] === 0 && !element?.hasAttribute('data-slider')) {
      const backgroundColor = `var(--lights-color-${before[cell]}, var(--lights-lit))`;
      begun.push(element?.animate([{ backgroundColor, offset: 0 }], { duration, easing: 'ease' }));
    }
    const timing: KeyframeAnimationOptions = {
      duration,
      delay: distances[index] * step,
      easing: 'ease-out',
      composite: 'add',
      fill: motion === 'spread' ? 'backwards' : 'none',
    };
    begun.push(element?.animate(FRAMES[motion], timing));
  });
}

/** A wave runs through the board, and confetti bursts over it. */
export function celebrate(stage: HTMLElement): void {
  const speed = speedOf(stage);
  const { width, height, left, top } = stage.getBoundingClientRect();
  // A game that is hidden, folded away or off the page has no room to measure a wave across.
  if (!speed || !width || !height) return;
  const cells = stage.querySelectorAll('[data-cell]');
  const wave = [...(cells.length > MOST_CELLS ? [] : cells)].map((cell) => {
    const { x, y } = cell.getBoundingClientRect();
    return { cell, delay: speed * (0.5 + (x - left) / width + (y - top) / height) };
  });
  for (const { cell, delay } of wave) {
    const crest = { transform: 'scale(0.82)', filter: 'brightness(1.7)', offset: 0.4 };
    cell.animate([crest], { duration: speed * 1.6, delay, easing: 'ease-in-out' });
  }

  const layer = document.createElement('div');
  layer.className = 'lights-confetti';
  stage.append(layer);
  const flights = Array.from({ length: CONFETTI }, () => {
    const piece = layer.appendChild(document.createElement('i'));
    const across = (Math.random() - 0.5) * width;
    const up = (0.15 + Math.random() * 0.5) * height;
    const turns = Math.random() * 4 - 2;
    const at = (part: number, y: number): string =>
      `translate(${across * part}px, ${y}px) rotate3d(1, 0.6, 0.8, ${turns * part}turn)`;
    const frames = [
      { transform: at(0, 0), opacity: 1, easing: 'cubic-bezier(0.1, 0.8, 0.4, 1)' },
      { transform: at(0.8, -up), opacity: 1, easing: 'ease-in', offset: 0.35 },
      { transform: at(1.2, height * 0.4), opacity: 0 },
    ];
    return piece.animate(frames, speed * (5 + Math.random() * 2.5)).finished;
  });
  Promise.allSettled(flights).then(() => layer.remove());
}
