// Every game through every interface, in Chromium, on production builds.
// `PART=corners` prints one table, and `ONLY=restore,race` some of its rows.
// `KINDS=toggle,mines` times those games in the other tables.
// `CLOCK=cpu` counts the main thread's CPU time, for tuning on a busy machine.
import { printCorners } from '../browser/corners';
import { closeSite, inPage } from '../browser/site';
import { median, printTable, verdict } from '../measure';
import { STEPS, type Bench, type Size, type Surface, type Timings } from '../page/types';

declare const bench: Bench;

const KINDS = process.env.KINDS?.split(',') ?? [
  'toggle',
  'mines',
  'chain',
  'tiles',
  'dice',
  'craps',
];
const SIZES: Record<Size, string> = { usual: 'usual', large: '×10', long: '10,000 moves' };
const SURFACES: Surface[] = ['function', 'hook', 'component', 'demo'];

function measure(
  game: string,
  size: Size,
  surface: Surface,
  slowdown = 1,
): Promise<Timings | undefined> {
  return inPage(
    surface === 'demo' ? 'demo' : 'current',
    (page) => page.evaluate((args) => bench.measure(...args), [game, size, surface] as const),
    slowdown,
  );
}

async function printInterfaces(): Promise<void> {
  const rows = [];
  for (const game of KINDS) {
    for (const [size, name] of Object.entries(SIZES)) {
      for (const surface of SURFACES) {
        const timings = await measure(game, size as Size, surface);
        const medians = STEPS.map(
          (step) => timings?.[step] && +median(timings[step]).toPrecision(2),
        );
        if (timings) rows.push([game, name, surface, ...medians.map((ms) => ms ?? '')]);
      }
    }
  }
  printTable('Each interface, median ms', ['Game', 'Size', 'Through', ...STEPS], rows);
}

async function printThrottled(): Promise<void> {
  const inputs = ['click', 'hover', 'asking', 'deal', 'undo'] as const;
  const rows = [];
  for (const game of KINDS) {
    for (const surface of ['component', 'demo'] as const) {
      const timings = await measure(game, 'usual', surface, 4);
      const worst = inputs.map((step) => Math.ceil(Math.max(0, ...(timings?.[step] ?? []))));
      rows.push([game, surface, ...worst.map((ms) => ms || ''), verdict(Math.max(...worst) < 50)]);
    }
  }
  printTable(
    'CPU throttled four times, worst ms',
    ['Game', 'Through', ...inputs, 'Under 50'],
    rows,
  );
}

const PARTS = { corners: printCorners, interfaces: printInterfaces, throttled: printThrottled };
try {
  for (const [name, print] of Object.entries(PARTS)) {
    if ((process.env.PART ?? name) === name) await print();
  }
} finally {
  await closeSite();
}
