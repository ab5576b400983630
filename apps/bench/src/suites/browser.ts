// Every game through every interface, in Chromium, on production builds.
import { resolve } from 'node:path';
import { chromium, type Page } from 'playwright';
import { build, preview } from 'vite';
import { chromium as launchOptions } from '../../../../.ci/browsers';
import { formatMs, median, printTable, verdict } from '../measure';
import { STEPS, type Bench, type Size, type Surface, type Timings } from '../page/types';

declare const bench: Bench;

const GAMES = process.env.GAMES?.split(',') ?? [
  'toggle',
  'mines',
  'chain',
  'tiles',
  'dice',
  'craps',
];
const SIZES: Record<Size, string> = { usual: 'usual', large: '×10', long: '10,000 moves' };
const SURFACES: Surface[] = ['function', 'hook', 'component', 'demo'];

const outDir = resolve('apps/bench/dist/site');
const demo = { configFile: 'apps/demo/vite.config.ts', logLevel: 'error' } as const;
await build({ ...demo, root: 'apps/demo', build: { outDir, emptyOutDir: true } });
await build({
  ...demo,
  root: 'apps/bench/src/page',
  build: { outDir: `${outDir}/bench`, rolldownOptions: { output: { entryFileNames: 'main.js' } } },
});
// Only an isolated page has a clock finer than 0.1 ms.
const headers = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};
const server = await preview({ configFile: false, build: { outDir }, preview: { headers } });
const browser = await chromium.launch(launchOptions);

async function inPage<T>(
  surface: Surface,
  slowdown: number,
  work: (page: Page) => Promise<T>,
): Promise<T> {
  const baseURL = server.resolvedUrls?.local[0];
  const page = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  await page.goto(surface === 'demo' ? '/#/nowhere' : '/bench/');
  if (surface === 'demo') await page.addScriptTag({ url: '/bench/main.js', type: 'module' });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  return work(page).finally(() => page.close());
}

function measure(
  game: string,
  size: Size,
  surface: Surface,
  slowdown = 1,
): Promise<Timings | undefined> {
  return inPage(surface, slowdown, (page) =>
    page.evaluate((args) => bench.measure(...args), [game, size, surface] as const),
  );
}

async function printRace(): Promise<void> {
  const rows = [];
  for (const side of [5, 100]) {
    const race = await inPage('component', 1, (page) =>
      page.evaluate((own) => bench.race(own), side),
    );
    for (const step of ['click', 'restedClick', 'mount'] as const) {
      const [plain, lights] = [median(race.plain[step]), median(race.lights[step])];
      const met = side === 5 ? lights < 1 : plain / lights >= (step === 'mount' ? 1 : 4);
      rows.push([
        `${step.replace('restedClick', 'click after a rest')}, ${side}×${side}`,
        formatMs(lights),
        formatMs(plain),
        `${(plain / lights).toFixed(1)}×`,
        side === 5 && step === 'mount' ? '' : verdict(met),
      ]);
    }
  }
  printTable('Beside a plain React board', ['Work', 'Lights', 'Plain', 'As fast', ''], rows);
}

async function printInterfaces(): Promise<void> {
  const rows = [];
  for (const game of GAMES) {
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
  for (const game of GAMES) {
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

const PARTS = { race: printRace, interfaces: printInterfaces, throttled: printThrottled };
try {
  for (const [name, print] of Object.entries(PARTS)) {
    if ((process.env.PART ?? name) === name) await print();
  }
} finally {
  await browser.close();
  await server.close();
}
