// The interfaces that draw nothing: the engine's functions, and the hook.
import type { Game } from '@lights/core';
import { record, restore, save, undo } from '@lights/core/timeline';
import type { Controller } from '@lights/react';
import { createRef, useImperativeHandle } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { seedStorage, STORAGE_KEY } from './storage';
import type { Case } from './subjects';
import { note, rest, ROUNDS, timed, until } from './timers';
import type { Timings } from './types';

export async function measureFunctions({ subject, options, timeline }: Case): Promise<Timings> {
  const { rules, hint } = subject.core;
  const timings: Timings = {};
  const step = async (name: keyof Timings, act: () => unknown): Promise<void> =>
    note(timings, name, await timed(act));
  let text = '';
  for (let turn = 0; turn < ROUNDS; turn++) {
    const move = subject.next(timeline.game, turn);
    await step('click', () => (timeline = record(rules, timeline, move)));
    await step('undo', () => undo(rules, timeline));
    await step('deal', () => rules.create({ ...options, seed: turn }));
    await step('save', () => (text = JSON.stringify(save(timeline))));
    await step('restore', () => restore(rules, JSON.parse(text)));
    if (turn < 3) await step('hint', () => hint(timeline.game));
  }
  return timings;
}

export async function measureHook({ subject, options, timeline }: Case): Promise<Timings> {
  const latest = createRef<Controller<Game, unknown, object, unknown>>();
  const now = (): NonNullable<typeof latest.current> => latest.current as never;
  function Headless(): null {
    const controller = subject.useHook({ ...options, storageKey: STORAGE_KEY });
    useImperativeHandle(latest, () => controller);
    return null;
  }
  const root = createRoot(document.createElement('div'));
  const timings: Timings = {};
  const step = async (name: keyof Timings, act: () => void, done = () => true): Promise<void> => {
    await rest();
    note(timings, name, await timed(() => (flushSync(act), until(done))));
  };
  flushSync(() => root.render(<Headless />));
  seedStorage(timeline);
  for (let turn = 0; turn < ROUNDS; turn++) {
    await step('restore', () => root.render(<Headless key={turn} />));
  }
  for (let turn = 0; turn < ROUNDS; turn++) {
    const move = subject.next(now().game, turn);
    await step('click', () => now().play(move));
    await step('undo', now().undo);
    flushSync(now().redo);
    if (turn < 3 && subject.cellOf) {
      await step('hint', now().requestHint, () => !now().thinking);
    }
  }
  for (let turn = 0; turn < ROUNDS; turn++) await step('deal', now().newGame);
  root.unmount();
  return timings;
}
