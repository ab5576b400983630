import { createContext, useContext, useState } from 'react';

/**
 * The props that turn a whole game's sounds on. The sounds are synthesised, and their code loads
 * only once they are on.
 */
export interface SoundProps {
  /**
   * Turns sounds and vibration on. The player's Sound switch overrides this prop until its value
   * changes.
   * @default false
   */
  readonly sound?: boolean | undefined;
  /** Is called with the new setting when the player uses the Sound switch. */
  readonly onSoundChange?: ((sound: boolean) => void) | undefined;
}

/**
 * Gives `sound` and `onSoundChange` to all the games inside it that have none of their own, so that
 * one Sound switch works for them all.
 *
 * @example
 * ```tsx
 * import { Dice, SoundContext, TogglePuzzle } from '@lights/react';
 * import '@lights/react/styles.css';
 * import { useState } from 'react';
 *
 * export function Noisy() {
 *   const [sound, onSoundChange] = useState(true);
 *   return (
 *     <SoundContext.Provider value={{ sound, onSoundChange }}>
 *       <TogglePuzzle />
 *       <Dice />
 *     </SoundContext.Provider>
 *   );
 * }
 * ```
 */
export const SoundContext = createContext<SoundProps>({});

export function useSound(props: SoundProps): [on: boolean, set: (on: boolean) => void] {
  const shared = useContext(SoundContext);
  const { sound = shared.sound ?? false, onSoundChange = shared.onSoundChange } = props;
  const [chosen, setChosen] = useState<{ on: boolean; over: boolean }>();
  if (chosen && chosen.over !== sound) setChosen(undefined);

  function set(on: boolean): void {
    setChosen({ on, over: sound });
    onSoundChange?.(on);
  }

  return [chosen?.on ?? sound, set];
}
