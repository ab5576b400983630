import { useEffect, type RefObject } from 'react';
import { loadPart } from '../base/part';
import type { Cue } from '../feel/cues';
import { prepareMotion, startMotion } from '../feel/later';
import type { Shown, ShownStore } from './types';

type Sound = typeof import('../feel/sound');

const importSound = (): Promise<Sound> => import('../feel/sound');
/** A game plays as well without it. */
const loadSound = (): Promise<Sound | undefined> => loadPart(importSound).catch(() => undefined);

function cueOf({ controller: { last, status }, content }: Shown): Cue {
  if (last?.cause === 'undo' || last?.cause === 'redo') return 'back';
  if (last?.cause !== 'move') return 'deal';
  if (content.cue) return content.cue;
  if (status === 'playing') return 'tap';
  return status === 'won' ? 'win' : 'lose';
}

/** Sounds each change once, and celebrates a win over `stage`. A resumed game is silent. */
export function useFeel(
  stage: RefObject<HTMLElement | null>,
  store: ShownStore,
  sounds: boolean,
): void {
  useEffect(() => {
    if (sounds) loadSound();
    let felt = store.get().controller.last;
    return store.subscribe(() => {
      const { last } = store.get().controller;
      if (!last || last === felt) return;
      felt = last;
      const cue = cueOf(store.get());
      prepareMotion();
      if (sounds) loadSound().then((sound) => sound?.play(cue));
      if (cue === 'win') startMotion(({ celebrate }) => stage.current && celebrate(stage.current));
    });
  }, [store, sounds, stage]);
}
