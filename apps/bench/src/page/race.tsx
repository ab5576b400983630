import { create, touched } from '@lights/core';
import { TogglePuzzle } from '@lights/react';
import { useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { frameOf, rest, ROUNDS, timed, until } from './timers';
import type { Bench, Race } from './types';

const WARM_UPS = 3;

/** The baseline: a `useState` array and a button a cell, as large as the other board's cells. */
function Plain({ side }: { readonly side: number }): ReactElement {
  const [puzzle] = useState(() => create({ rows: side, cols: side, seed: 1 }));
  const [cells, setCells] = useState(puzzle.cells);
  const press = (cell: number): void => {
    const next = [...cells];
    for (const other of touched(puzzle, cell)) next[other] ^= 1;
    setCells(next);
  };
  return (
    <div className="plain" style={{ gridTemplateColumns: `repeat(${side}, 27px)` }}>
      {cells.map((lit, cell) => (
        <button key={cell} data-cell={cell} data-lit={lit} onClick={() => press(cell)} />
      ))}
    </div>
  );
}

/** Mounts and clicks each board in turn, and times each through commit and layout. */
export const race: Bench['race'] = async (side) => {
  const boards = {
    plain: <Plain side={side} />,
    lights: <TogglePuzzle rows={side} cols={side} goal="off" seed={1} />,
  };
  const empty = (): Race => ({ mount: [], click: [], restedClick: [] });
  const results = { plain: empty(), lights: empty() };
  for (let round = -WARM_UPS; round < ROUNDS; round++) {
    for (const name of ['plain', 'lights'] as const) {
      const result = round < 0 ? empty() : results[name];
      const home = document.body.appendChild(document.createElement('div'));
      const root = createRoot(home);
      const laidOut = (act: () => void): Promise<number> =>
        timed(() => (flushSync(act), home.offsetHeight));
      // A board that leaves rows until they are in sight pays for those in its first frame.
      const mount = await frameOf(() => flushSync(() => root.render(boards[name])));
      result.mount.push(mount);
      await until(() => !home.textContent.includes('–'));
      for (let turn = 0; turn < 60; turn++) {
        const rested = turn >= 50;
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
