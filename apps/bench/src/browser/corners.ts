// The slowest work of the interface, each beside its baseline.
import type { Page } from 'playwright';
import { formatMs, median, printTable, verdict } from '../measure';
import type { Added, Bench, Race, Size } from '../page/types';
import { ensureBuilt } from './builds';
import { COUNTS_CPU, inPage } from './site';

declare const bench: Bench;
declare const added: Added;

type Row = string[];
type Pair<T> = [current: T, released: T | undefined];
type Target = [text: string, isMet: boolean];

const LONG_TASK_MS = 50;
/** A wait that is shorter than this is felt as none. */
const AT_ONCE_MS = 100;

function row(work: string, ms: number, baseline: string, theirs?: number, target?: Target): Row {
  const beside = theirs
    ? [baseline, formatMs(theirs), `${(theirs / ms).toFixed(2)}×`]
    : ['', '', ''];
  return [work, formatMs(ms), ...beside, target?.[0] ?? '', target ? verdict(target[1]) : ''];
}

async function inBoth<T>(work: (page: Page) => Promise<T>, slowdown = 1): Promise<Pair<T>> {
  const current = await inPage('current', work, slowdown);
  const hasReleased = await ensureBuilt('released');
  return [current, hasReleased ? await inPage('released', work, slowdown) : undefined];
}

/** The target was set as `goal` ms where the released build took `was`, and holds as that ratio. */
function ratioRow(
  work: string,
  [current, released]: Pair<number[]>,
  was: number,
  goal: number,
): Row {
  const [ms, theirs] = [median(current), released && median(released)];
  const target: Target = theirs
    ? [`${(was / goal).toFixed(2)}×`, theirs / ms >= was / goal]
    : [formatMs(goal), ms <= goal];
  return row(work, ms, 'released', theirs, target);
}

function blockRow(work: string, [ms, theirs]: Pair<number>): Row {
  return row(work, ms, 'released', theirs, [`under ${LONG_TASK_MS} ms`, ms < LONG_TASK_MS]);
}

const restoring = (game: string, size: Size) => (page: Page) =>
  page.evaluate((args) => bench.restore(...args), [game, size] as const);

async function restore(): Promise<Row[]> {
  const chain = await inBoth(restoring('chain', 'long'));
  const tiles = await inBoth(restoring('tiles', 'long'));
  return [
    ratioRow('restore Big Chain after 10,000 moves, to the first paint', chain, 820, 100),
    ratioRow('restore number tiles after 10,000 moves, to the first paint', tiles, 460, 150),
  ];
}

async function chain(): Promise<Row[]> {
  const [current, released] = await inBoth((page) =>
    page.evaluate(() => bench.clickAndDeal('chain', 'large')),
  );
  return [
    ratioRow('Big Chain 100×100, a click', [current.click, released?.click], 40, 12),
    ratioRow('Big Chain 100×100, a deal', [current.deal, released?.deal], 120, 50),
  ];
}

/** The targets are set against the plain board. The memoised one is shown beside it. */
async function race(): Promise<Row[]> {
  const raceAt = (side: number): ReturnType<Bench['race']> =>
    inPage('current', (page) => page.evaluate((own) => bench.race(own), side));
  const [small, large] = [await raceAt(5), await raceAt(100)];
  function rows(work: string, boards: typeof small, step: keyof Race, ratio?: number): Row[] {
    const ms = median(boards.lights[step]);
    const plain = median(boards.plain[step]);
    return [
      row(
        work,
        ms,
        'plain React',
        plain,
        ratio ? [`${+ratio.toFixed(2)}×`, plain / ms >= ratio] : undefined,
      ),
      row(work, ms, 'memoised React', median(boards.memoised[step])),
    ];
  }
  const restores = [];
  for (const [game, name] of Object.entries({ mines: 'Minesweeper', chain: 'Big Chain' })) {
    const mount = await inPage('current', restoring(game, 'large'));
    const boards = { ...large, lights: { ...large.lights, mount } };
    restores.push(rows(`restore ${name} 100×100, to the first paint`, boards, 'mount', 2)[0]);
  }
  return [
    ...rows('mount 100×100, to the first paint', large, 'mount', 2),
    ...rows('mount 100×100, until the cells out of sight are there too', large, 'whole'),
    ...restores,
    ...rows('a click after a rest, 5×5', small, 'restedClick', 1 / 3),
    ...rows('a click after a rest, 100×100', large, 'restedClick', 4),
    ...rows('a click in a run, 5×5', small, 'click'),
    ...rows('a click in a run, 100×100', large, 'click'),
  ];
}

async function mines(): Promise<Row[]> {
  const [current, released] = await inBoth((page) => page.evaluate(() => bench.minesOpening()), 4);
  const work = 'a Minesweeper move that opens 300 cells or more, throttled 4×';
  return [
    blockRow(`${work}, median`, [median(current), released && median(released)]),
    blockRow(`${work}, worst`, [Math.max(...current), released && Math.max(...released)]),
  ];
}

async function blocks(): Promise<Row[]> {
  const noGuess = await inBoth((page) => page.evaluate(() => bench.noGuessDeal()));
  const [par, released] = await inBoth((page) => page.evaluate(() => bench.hardPar()));
  return [
    blockRow('longest block in a no-guess deal, 100×100 with 2,000 mines', noGuess),
    blockRow('longest block in the first board of litOnly at par 17', [par.first, released?.first]),
    blockRow('longest block in a new game of it', [par.newGame, released?.newGame]),
  ];
}

async function hint(): Promise<Row[]> {
  const alone = await inPage('current', (page) => page.evaluate(() => bench.hintBeside(0)));
  const [ms, released] = await inBoth((page) => page.evaluate(() => bench.hintBeside(3)));
  const work = 'a Big Chain hint while three long searches run';
  const target: Target = [`at most ${AT_ONCE_MS} ms more`, ms <= alone + AT_ONCE_MS];
  return [row(work, ms, 'the hint alone', alone, target), row(work, ms, 'released', released)];
}

async function session(): Promise<Row[]> {
  const rows = [];
  for (const game of ['toggle', 'mines', 'chain']) {
    const { long, fresh } = await inPage('added', (page) =>
      page.evaluate((own) => added.sessionMove(own), game),
    );
    const work = `a session's move and save after 10,000 moves, ${game}`;
    rows.push(row(work, median(long), 'in a new game', median(fresh)));
  }
  for (const game of ['toggle', 'tiles']) {
    const { verify, replay } = await inPage('added', (page) =>
      page.evaluate((own) => added.verify(own), game),
    );
    rows.push(
      row(`verify 10,000 moves, ${game}`, median(verify), 'a loop of play', median(replay)),
    );
  }
  return rows;
}

async function tag(): Promise<Row[]> {
  if (!(await ensureBuilt('tags'))) return [];
  const times = [];
  for (let turn = 0; turn < 3; turn++) {
    times.push(
      await inPage('added', (page) => page.evaluate(() => added.tagPaint('/tags/lights.js'))),
    );
  }
  return [row('a tag, from the request for its script to its first paint', median(times), '')];
}

const GROUPS = { restore, chain, race, mines, blocks, hint, session, tag };

export async function printCorners(): Promise<void> {
  const chosen = process.env.ONLY?.split(',') ?? Object.keys(GROUPS);
  const rows = [];
  for (const [name, measure] of Object.entries(GROUPS)) {
    if (!chosen.includes(name)) continue;
    console.error(`Timing: ${name}`);
    rows.push(...(await measure()));
  }
  printTable(
    COUNTS_CPU ? "The slow corners, in the main thread's CPU time" : 'The slow corners',
    ['Work', 'Lights', 'Baseline', 'Its time', 'As fast', 'Target', ''],
    rows,
  );
}
