import { TogglePuzzle } from '@lights/react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Memoised, Plain } from './plainBoards';
import { isWhole } from './stage';
import { nextTask, rest, timed, until } from './timers';
import type { Bench, Race } from './types';

const WARM_UPS = 2;
const ROUNDS = 5;

/** Mounts and clicks each board in turn, and times each through commit and layout. */
export const race: Bench['race'] = async (side) => {
  const boards = {
    plain: <Plain side={side} />,
    memoised: <Memoised side={side} />,
    lights: <TogglePuzzle rows={side} cols={side} goal="off" seed={1} />,
  };
  const empty = (): Race => ({ mount: [], whole: [], click: [], restedClick: [] });
  const results = { plain: empty(), memoised: empty(), lights: empty() };
  for (let round = -WARM_UPS; round < ROUNDS; round++) {
    for (const name of ['plain', 'memoised', 'lights'] as const) {
      const result = round < 0 ? empty() : results[name];
      const home = document.body.appendChild(document.createElement('div'));
      const root = createRoot(home);
      const laidOut = (act: () => void): Promise<number> =>
        timed(() => (flushSync(act), home.offsetHeight));
      await rest();
      const whole = await timed(async () => {
        result.mount.push(
          await timed(() => (flushSync(() => root.render(boards[name])), nextTask())),
        );
        await until(isWhole);
      });
      result.whole.push(whole);
      await until(() => !home.textContent.includes('–'));
      for (let turn = 0; turn < 20; turn++) {
        const rested = turn >= 14;
        const cell = ((turn * 3) % 5) * side + (Math.floor(turn / 2) % 5);
        const element = home.querySelector(`[data-cell="${cell}"]`) as HTMLElement;
        // The frame's own animations are no part of the click.
        if (rested) await rest().then(() => laidOut(() => {}));
        result[rested ? 'restedClick' : 'click'].push(await laidOut(() => element.click()));
      }
      root.unmount();
      home.remove();
    }
  }
  return results;
};
