import { attributeOf } from './props.ts';

const gameAndMore = (game: unknown, more: unknown): object => ({ ...(more as object), game });

/** For each of a component's callbacks, its event's `detail`, from what the callback gets. */
export const DETAILS: Readonly<Record<string, (first: unknown, second: unknown) => object>> = {
  onChange: gameAndMore,
  onMove: (move, game) => ({ move, game }),
  onWin: gameAndMore,
  onEnd: gameAndMore,
  onLookChange: (look) => ({ look }),
  onSoundChange: (sound) => ({ sound }),
};

/** `onMove` gives `lights-move`. */
export const eventOf = (callback: string): string => attributeOf(callback).replace('on', 'lights');

export function announce(host: Element, callback: string, first: unknown, second: unknown): void {
  const detail = DETAILS[callback](first, second);
  host.dispatchEvent(new CustomEvent(eventOf(callback), { detail, bubbles: true, composed: true }));
  // A framework never sets a prop such as `onMove`: Vue listens for `move`, and React for `Move`.
  for (const type of [attributeOf(callback).slice('on-'.length), callback.slice('on'.length)]) {
    host.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
