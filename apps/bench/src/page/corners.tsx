// The slowest work of the components. It uses only what the released build has too.
import * as chain from '@lights/core/chain';
import * as mines from '@lights/core/mines';
import { BigChain, Minesweeper, solveChain, TogglePuzzle } from '@lights/react';
import { flushSync } from 'react-dom';
import { button, find, isShown, isWhole, openStage } from './stage';
import { STORAGE_KEY, timeRestores } from './storage';
import { setUp, type Case } from './subjects';
import { frameOf, longestBlock, rest, ROUNDS, until } from './timers';
import type { Bench } from './types';

const cellAt = (cell: number): HTMLElement => find(`[data-cell="${cell}"]`);

const saving = (options: object): object => ({ ...options, storageKey: STORAGE_KEY });

const clickFrame = (target: HTMLElement | null): Promise<number> =>
  frameOf(() => flushSync(() => target?.click()));

export const restore: Bench['restore'] = (game, size) => {
  const { subject, options, timeline } = setUp(game, size) as Case;
  const show = openStage();
  return timeRestores(timeline, (open) => show(open && <subject.Component {...saving(options)} />));
};

export const clickAndDeal: Bench['clickAndDeal'] = async (name, size) => {
  const { subject, options, timeline } = setUp(name, size) as Case;
  openStage()(<subject.Component {...saving(options)} />);
  await until(isWhole);
  const times = { click: [] as number[], deal: [] as number[] };
  let { game } = timeline;
  for (let turn = 0; turn < ROUNDS; turn++) {
    const move = subject.next(game, turn);
    const target = cellAt(subject.cellOf?.(move) as number);
    target.scrollIntoView({ block: 'center', inline: 'center' });
    await rest();
    // The first click on a chain only selects it.
    if (game.kind === 'chain') await clickFrame(target);
    times.click.push(await clickFrame(target));
    game = subject.core.rules.play(game, move);
    await until(() => !document.getAnimations().length);
  }
  for (let turn = 0; turn < 5; turn++) {
    times.deal.push(await clickFrame(button('newGame')));
    await until(isWhole);
  }
  return times;
};

/** First clicks that each open 300 cells or more. */
export const minesOpening: Bench['minesOpening'] = async () => {
  const show = openStage();
  const cell = 255;
  const times = [];
  for (let seed = 0; times.length < 5; seed++) {
    const options = { rows: 16, cols: 30, mines: 40, noGuess: false, seed };
    const { cells } = mines.play(mines.create(options), { type: 'reveal', cell });
    if (cells.filter((shown) => shown >= 0).length < 300) continue;
    show(<Minesweeper key={seed} {...options} />);
    await rest();
    times.push(await clickFrame(cellAt(cell)));
    if (cellAt(cell).dataset.state === 'hidden') throw new Error('The click opened nothing');
  }
  return times;
};

export const noGuessDeal: Bench['noGuessDeal'] = async () => {
  openStage()(<Minesweeper rows={100} cols={100} mines={2000} noGuess seed="bench" />);
  await until(isWhole);
  const target = cellAt(1010);
  return longestBlock(
    () => target.click(),
    () => target.dataset.state !== 'hidden',
  );
};

export const hardPar: Bench['hardPar'] = async () => {
  const show = openStage();
  // A page's first render and first worker are slow whatever it shows, and no part of the deal.
  show(<TogglePuzzle />);
  await until(() => !find('[data-stat=par]').textContent.includes('–'));
  const first = await longestBlock(
    () => show(<TogglePuzzle key="hard" preset="litOnly" par={17} seed="bench" />),
    () => isShown() && find('[data-state="1"]'),
  );
  const cells = [...document.querySelectorAll<HTMLElement>('[data-cell]')];
  const board = (): string => cells.map(({ dataset }) => dataset.state).join();
  const blocks = [];
  for (let turn = 0; turn < 3; turn++) {
    const before = board();
    const deal = (): void => button('newGame')?.click();
    blocks.push(await longestBlock(deal, () => board() !== before));
  }
  return { first, newGame: Math.max(...blocks) };
};

/** The wait for a hint, which is in a worker and so always on the wall clock. */
export const hintBeside: Bench['hintBeside'] = async (searches) => {
  openStage()(<BigChain seed="bench" />);
  const started = Array.from({ length: searches }, (_, seed) => {
    const game = chain.create({ rows: 30, cols: 30, seed });
    return new Promise((onProgress) => solveChain(game, { timeMs: 5000, onProgress }));
  });
  await Promise.all(started);
  await rest();
  const start = performance.now();
  button('hint')?.click();
  await until(() => find('[data-hint]'));
  return performance.now() - start;
};
