import { createContext, useContext, useState } from 'react';

export interface SoundProps {
  /** Turns sounds and vibration on. The player's switch overrides it until it changes. @default false */
  readonly sound?: boolean | undefined;
  /** Hears when the player uses that switch. */
  readonly onSoundChange?: ((sound: boolean) => void) | undefined;
}

/** Gives `sound` and `onSoundChange` to all the games inside it that have none of their own. */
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
