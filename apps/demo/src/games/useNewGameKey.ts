import { useEffect } from 'react';
import { showingGame } from '../shell/showGame';

/** F2 anywhere on the page. The component hears it only from inside itself. */
export function useNewGameKey(newGame: (() => void) | undefined): void {
  useEffect(() => {
    function onKeyDown({ key, repeat, target }: KeyboardEvent): void {
      const isInGame = target instanceof Element && target.closest('.lights');
      if (key === 'F2' && !repeat && !isInGame && newGame) showingGame(newGame)();
    }
    // On the way down, while the target is still in the page.
    document.addEventListener('keydown', onKeyDown, true);
    return () => document.removeEventListener('keydown', onKeyDown, true);
  }, [newGame]);
}
