/** Two presses this close, in time and in place, are one double tap. */
const DOUBLE_TAP_MS = 350;
const DOUBLE_CLICK_MS = 500;
const DOUBLE_PX = 24;

const TYPES = ['keydown', 'pointerdown', 'mousedown', 'mouseup', 'click'];

/** A `click` or a `keydown`, React's or the browser's. */
interface Press {
  readonly timeStamp: number;
  readonly clientX?: number | undefined;
  readonly clientY?: number | undefined;
}

let isRepeat: (event: Event) => boolean;

function onInput(event: Event): void {
  if (!isRepeat(event)) {
    for (const type of TYPES) removeEventListener(type, onInput, true);
  } else if (event.type !== 'pointerdown' || (event as PointerEvent).pointerType !== 'mouse') {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

/**
 * Call it with the event of a press that must act once, or that puts something else under the
 * finger. The second half of a double tap or a double click, and the repeats of a held key, then
 * reach nothing on the page. Any other input ends that at once.
 */
export function ignoreSecondPress({ timeStamp, clientX = NaN, clientY = NaN }: Press): void {
  let second: PointerEvent | undefined;
  isRepeat = (event) => {
    if (event.type === 'keydown') return (event as KeyboardEvent).repeat;
    if (event.type === 'pointerdown') {
      second = event as PointerEvent;
      const distance = Math.hypot(second.clientX - clientX, second.clientY - clientY);
      const limit = second.pointerType === 'mouse' ? DOUBLE_CLICK_MS : DOUBLE_TAP_MS;
      return second.timeStamp - timeStamp < limit && distance < DOUBLE_PX;
    }
    // A mouse counts its own clicks, by the player's settings. Safari counts no taps.
    return !!second && (event as MouseEvent).detail > (second.pointerType === 'mouse' ? 1 : 0);
  };
  for (const type of TYPES) addEventListener(type, onInput, true);
}
