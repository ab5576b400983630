/** Cell sizes in pixels: one that suits a finger, and the largest. */
const EASY_CELL = 44;
const LARGEST_CELL = 72;
const KEY_FACTORS: Readonly<Record<string, number>> = { '+': 1.25, '=': 1.25, '-': 0.8 };

interface Listener {
  readonly report: ((zoom?: { isZoomedOut: boolean; toggle: () => void }) => void) | undefined;
  /** The cell size that the player last chose for such a board. */
  readonly remembered: number | undefined;
  readonly remember: (size: number) => void;
}

interface Point {
  readonly x: number;
  readonly y: number;
}

/** Zooms by pinch, Ctrl and wheel, and + and -, until `signal` is aborted. */
export function makeZoomable(board: HTMLElement, signal: AbortSignal, listener: Listener): void {
  if (signal.aborted) return;
  const { report, remembered, remember } = listener;
  const grid = board.firstElementChild as HTMLElement;
  const cellSize = (): number => parseFloat(getComputedStyle(grid).fontSize);
  const showsAll = (): boolean =>
    board.scrollWidth <= board.clientWidth + 1 && board.scrollHeight <= board.clientHeight + 1;
  let askedSize = Infinity;
  let pinch: { spread: number; size: number } | undefined;
  // Past 99 cells a side, the stylesheet's smallest size may leave some of the board out of sight.
  const isZoomedOut = (): boolean => showsAll() || cellSize() > askedSize * 1.01;
  const tell = (): void => report?.({ isZoomedOut: isZoomedOut(), toggle });

  /** Keeps what is at `point` there. The stylesheet stops at the size that shows the whole board. */
  function zoomTo(size: number, point = middleOf(board)): void {
    const before = grid.getBoundingClientRect();
    askedSize = Math.min(size, LARGEST_CELL);
    // As the smallest cell, the size takes the place of the theme's.
    grid.style.setProperty('--lights-cell-min', `${askedSize}px`);
    const after = grid.getBoundingClientRect();
    board.scrollBy({
      left: after.x + ((point.x - before.x) / before.width) * after.width - point.x,
      top: after.y + ((point.y - before.y) / before.height) * after.height - point.y,
      behavior: 'instant',
    });
    if (!pinch) remember(askedSize);
  }

  function toggle(): void {
    zoomTo(isZoomedOut() ? EASY_CELL : 0);
    tell();
  }

  function onTouch(event: TouchEvent): void {
    if (event.touches.length !== 2) {
      if (pinch) remember(askedSize);
      pinch = undefined;
      return;
    }
    const [first, second] = event.touches;
    const spread = Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY);
    pinch ??= { spread, size: cellSize() };
    if (event.cancelable) event.preventDefault();
    zoomTo((pinch.size * spread) / pinch.spread, {
      x: (first.clientX + second.clientX) / 2,
      y: (first.clientY + second.clientY) / 2,
    });
  }

  // A pinch on a touchpad arrives as this too.
  function onWheel(event: WheelEvent): void {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const factor = Math.exp(Math.max(-0.25, Math.min(0.25, -event.deltaY / 100)));
    zoomTo(cellSize() * factor, { x: event.clientX, y: event.clientY });
  }

  function onKey({ key, ctrlKey, metaKey, target }: KeyboardEvent): void {
    if (!KEY_FACTORS[key] || ctrlKey || metaKey) return;
    zoomTo(cellSize() * KEY_FACTORS[key], middleOf(target as Element));
  }

  if (remembered !== undefined) zoomTo(remembered);
  const options = { signal, passive: false };
  for (const type of ['touchstart', 'touchmove', 'touchend', 'touchcancel'] as const) {
    board.addEventListener(type, onTouch, options);
  }
  board.addEventListener('wheel', onWheel, options);
  board.addEventListener('keydown', onKey, options);
  board.dataset.zoomable = '';
  const observer = new ResizeObserver(tell);
  observer.observe(grid);
  observer.observe(board);

  signal.addEventListener('abort', () => {
    observer.disconnect();
    delete board.dataset.zoomable;
    grid.style.removeProperty('--lights-cell-min');
    report?.(undefined);
  });
}

function middleOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
