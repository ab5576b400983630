import { useEffect, useState } from 'react';

const ACTS = ['click', 'contextmenu', 'keydown', 'hashchange'];
const KEYS_THAT_ONLY_LOOK = /^(Tab|Shift|Control|Alt|Meta|Page|Arrow|CapsLock|Insert)/;

function isNextAct(event: Event): boolean {
  if (event instanceof KeyboardEvent && KEYS_THAT_ONLY_LOOK.test(event.key)) return false;
  // A message may be read and copied, and the text that it speaks of mended.
  return !(event.target instanceof Element && event.target.closest('.problem, textarea'));
}

/** State for a word on what the player just did. It goes when they do the next thing. */
export function useMessage<Message = string>(): [
  Message | undefined,
  (message: Message | undefined) => void,
] {
  const [message, setMessage] = useState<Message>();
  const isShown = message !== undefined;
  useEffect(() => {
    if (!isShown) return;
    const clear = (event: Event): void => {
      if (isNextAct(event)) setMessage(undefined);
    };
    for (const type of ACTS) addEventListener(type, clear, true);
    return () => {
      for (const type of ACTS) removeEventListener(type, clear, true);
    };
  }, [isShown]);
  return [message, setMessage];
}
