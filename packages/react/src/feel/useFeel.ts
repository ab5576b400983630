import { useEffect, useRef, type RefObject } from 'react';
import type { AnyController } from '../frame/types';
import type { Cue } from './cues';
import { prepareMotion, startMotion } from './later';

const loadSound = (): Promise<typeof import('./sound') | undefined> =>
  import('./sound').catch(() => undefined);

function cueOf({ last, status }: AnyController, own: Cue | undefined): Cue {
  if (last?.cause === 'undo' || last?.cause === 'redo') return 'back';
  if (last?.cause !== 'move') return 'deal';
  if (own) return own;
  if (status === 'playing') return 'tap';
  return status === 'won' ? 'win' : 'lose';
}

/** Sounds each change once, and celebrates a win over `stage`. A resumed game is silent. */
export function useFeel(
  stage: RefObject<HTMLElement | null>,
  controller: AnyController,
  own: Cue | undefined,
  sounds: boolean,
): void {
  const { last } = controller;
  const cue = cueOf(controller, own);
  const felt = useRef(last);

  useEffect(() => {
    if (sounds) loadSound();
  }, [sounds]);

  useEffect(() => {
    if (!last || last === felt.current) return;
    felt.current = last;
    prepareMotion();
    if (sounds) loadSound().then((sound) => sound?.play(cue));
    if (cue === 'win') startMotion(({ celebrate }) => stage.current && celebrate(stage.current));
  }, [last, cue, sounds, stage]);
}
