import type { Game } from '@lights/core';
import { save, type Timeline } from '@lights/core/timeline';
import { button, isShown, isWhole } from './stage';
import { nextTask, painted, rest, timed, until } from './timers';

export const STORAGE_KEY = 'bench';

/** Puts `timeline` into the one save that the game on the page has just made. */
export function seedStorage(timeline: Timeline<Game, unknown>): void {
  const [key, text] = Object.entries(localStorage).find(([, text]) =>
    text.includes('"cursor"'),
  ) as [string, string];
  localStorage.setItem(key, JSON.stringify({ ...JSON.parse(text), ...save(timeline) }));
}

/** Closes a game and opens it from the save of `timeline`. Times each opening to its first paint. */
export async function timeRestores(
  timeline: Timeline<Game, unknown>,
  show: (open: boolean) => void,
): Promise<number[]> {
  const times = [];
  show(true);
  await until(isShown);
  for (let turn = 0; turn < 3; turn++) {
    show(false);
    await until(() => !isShown());
    seedStorage(timeline);
    await rest();
    times.push(
      await timed(async () => {
        show(true);
        // This is within a frame, so what is shown at once is painted before the next task.
        if (isShown()) return nextTask();
        await until(isShown);
        await painted();
      }),
    );
    await until(isWhole);
    if (timeline.cursor && button('undo')?.ariaDisabled === 'true') {
      throw new Error('The save was not restored');
    }
  }
  return times;
}
