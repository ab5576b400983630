// What a site downloads for each game, React aside, as a browser fetches it. Fails past a budget.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium as launcher, type Browser, type Page } from 'playwright';
import { build, preview } from 'vite';
import { chromium } from '../../../.ci/browsers';
import { printTable, verdict } from './measure';

/** In KB of 1,024 bytes, each about a fifth above what was measured: an alarm, not a goal. */
const GAMES = {
  TogglePuzzle: { kind: 'toggle', blocking: 49, total: 92, clicks: ['[data-cell="0"]'] },
  Minesweeper: { kind: 'mines', blocking: 34, total: 49, clicks: ['[data-cell="0"]'] },
  BigChain: {
    kind: 'chain',
    blocking: 31,
    total: 46,
    clicks: ['[data-cell="0"]', '[data-cell="0"]'],
  },
  Craps: { kind: 'craps', blocking: 30, total: 45, clicks: ['[role="grid"]'] },
  NumberTiles: { kind: 'tiles', blocking: 28, total: 43, clicks: ['[data-cell="0"]'] },
  Dice: { kind: 'dice', blocking: 24, total: 39, clicks: ['[role="grid"]'] },
};

/** Under it, Big Chain's first cell is part of a chain. */
const SEED = 2;
/** Long enough for whatever the page asks for unprompted. */
const SETTLE_MS = 700;
const dist = join(import.meta.dirname, '../../../packages/react/dist');

async function buildSite(component: string): Promise<string> {
  const { kind } = GAMES[component as keyof typeof GAMES];
  const root = join(import.meta.dirname, '../dist/size', component);
  mkdirSync(root, { recursive: true });
  writeFileSync(
    join(root, 'index.html'),
    '<script type="module" src="./main.js"></script><main></main>',
  );
  writeFileSync(
    join(root, 'main.js'),
    `import { ${component} as Game } from '@lights/react';
    import '@lights/react/styles/${kind}.css';
    import { createElement } from 'react';
    import { createRoot } from 'react-dom/client';
    const onMove = () => document.body.setAttribute('data-moved', '');
    createRoot(document.querySelector('main')).render(createElement(Game, { seed: ${SEED}, onMove }));`,
  );
  const react = { name: 'react', test: /node_modules.(react|react-dom|scheduler)\// };
  await build({
    root,
    configFile: false,
    logLevel: 'error',
    resolve: {
      alias: {
        '@lights/react/styles': join(dist, 'styles'),
        '@lights/react': join(dist, 'react/src/index.js'),
      },
    },
    build: {
      modulePreload: { polyfill: false },
      rolldownOptions: { output: { codeSplitting: { groups: [react] } } },
    },
  });
  return root;
}

async function playFirstMove(page: Page, url: string, clicks: readonly string[]): Promise<void> {
  await page.goto(url, { waitUntil: 'networkidle' });
  for (const target of clicks) await page.locator(target).first().click();
  await page.waitForSelector('[data-moved]');
  await page.waitForTimeout(SETTLE_MS);
}

/** The gzipped bytes of the scripts that block the first paint, of the CSS, and of everything. */
async function measure(
  browser: Browser,
  component: string,
  clicks: readonly string[],
): Promise<number[]> {
  const root = await buildSite(component);
  const fetched = new Set<string>();
  const server = await preview({
    root,
    configFile: false,
    logLevel: 'error',
    preview: { port: 0 },
  });
  // Heard at the server, which also sees what workers fetch.
  server.httpServer.prependListener('request', ({ url }: { url: string }) => fetched.add(url));
  const page = await browser.newPage();
  await playFirstMove(page, server.resolvedUrls?.local[0] as string, clicks);
  await page.close();
  await server.close();

  const html = readFileSync(join(root, 'dist/index.html'), 'utf8');
  const files = [...fetched].filter((url) => /^\/assets\/(?!react-)/.test(url));
  const bytesOf = (urls: readonly string[]): number =>
    urls.reduce(
      (sum, url) => sum + gzipSync(readFileSync(join(root, 'dist', url)), { level: 9 }).length,
      0,
    );
  return [
    bytesOf(files.filter((url) => url.endsWith('.js') && html.includes(url))),
    bytesOf(files.filter((url) => url.endsWith('.css'))),
    bytesOf(files),
  ];
}

const chosen = process.argv.slice(2);
const browser = await launcher.launch(chromium);
const rows: (string | number)[][] = [];
for (const [name, budget] of Object.entries(GAMES)) {
  if (chosen.length && !chosen.includes(name)) continue;
  const [blocking, styles, total] = await measure(browser, name, budget.clicks);
  const fits = blocking <= budget.blocking * 1024 && total <= budget.total * 1024;
  if (!fits) process.exitCode = 1;
  const inKb = [blocking, styles, total].map((bytes) => (bytes / 1024).toFixed(1));
  rows.push([name, ...inKb, `${budget.blocking}; ${budget.total}`, verdict(fits)]);
}
await browser.close();
printTable(
  'KB, gzipped',
  ['Component', 'Blocking scripts', 'CSS', 'All, to the first move', 'Budgets', ''],
  rows,
);
