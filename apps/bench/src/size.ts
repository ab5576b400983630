// What a site downloads for each layer and each game, React aside, as a browser fetches it. Fails past a budget.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium as launcher, type Browser, type Page } from 'playwright';
import { build, preview } from 'vite';
import { chromium } from '../../../.ci/browsers';
import { printTable, verdict } from './measure';

interface Site {
  /** The stylesheet that it takes, if any. */
  readonly kind?: string;
  /** For a whole game, what to click for a move. */
  readonly clicks?: readonly string[];
  /** For its blocking scripts, in KB of 1,024 bytes: an alarm, a little above what was measured. */
  readonly budget: number;
}

const CELL = '[data-cell="0"]';
const TRAY = '[role="grid"]';

/** By what each site imports. */
const SITES: Record<string, Site> = {
  useTogglePuzzle: { budget: 21 },
  'useTogglePuzzle, useToggleBoard': { budget: 28 },
  ToggleBoard: { kind: 'toggle', budget: 21 },
  useDice: { budget: 14 },
  TogglePuzzle: { kind: 'toggle', budget: 43, clicks: [CELL] },
  Minesweeper: { kind: 'mines', budget: 38, clicks: [CELL] },
  BigChain: { kind: 'chain', budget: 35, clicks: [CELL, CELL] },
  Craps: { kind: 'craps', budget: 34, clicks: [TRAY] },
  NumberTiles: { kind: 'tiles', budget: 32, clicks: [CELL] },
  Dice: { kind: 'dice', budget: 28, clicks: [TRAY] },
};

/** Under it, Big Chain's first cell is part of a chain. */
const SEED = 2;
/** Long enough for whatever the page asks for unprompted. */
const SETTLE_MS = 700;
const dist = join(import.meta.dirname, '../../../packages/react/dist');

function mainOf(names: string, { kind, clicks }: Site): string {
  const imports = `import { ${names} } from '@lights/react';
    ${kind ? `import '@lights/react/styles/${kind}.css';` : ''}`;
  if (!clicks) return `${imports} window.kept = [${names}];`;
  return `${imports}
    import { createElement } from 'react';
    import { createRoot } from 'react-dom/client';
    const onMove = () => document.body.setAttribute('data-moved', '');
    createRoot(document.querySelector('main')).render(createElement(${names}, { seed: ${SEED}, onMove }));`;
}

async function buildSite(names: string, site: Site): Promise<string> {
  const root = join(import.meta.dirname, '../dist/size', names.replace(', ', '-'));
  mkdirSync(root, { recursive: true });
  writeFileSync(
    join(root, 'index.html'),
    '<script type="module" src="./main.js"></script><main></main>',
  );
  writeFileSync(join(root, 'main.js'), mainOf(names, site));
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

async function playFirstMove(page: Page, url: string, clicks?: readonly string[]): Promise<void> {
  await page.goto(url, { waitUntil: 'networkidle' });
  if (!clicks) return;
  for (const target of clicks) await page.locator(target).first().click();
  await page.waitForSelector('[data-moved]');
  await page.waitForTimeout(SETTLE_MS);
}

/** The gzipped bytes of the scripts that block the first paint, of the CSS, and of everything. */
async function measure(browser: Browser, names: string, site: Site): Promise<number[]> {
  const root = await buildSite(names, site);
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
  await playFirstMove(page, server.resolvedUrls?.local[0] as string, site.clicks);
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
for (const [names, site] of Object.entries(SITES)) {
  if (chosen.length && !chosen.includes(names)) continue;
  const [blocking, styles, total] = await measure(browser, names, site);
  const fits = blocking <= site.budget * 1024;
  if (!fits) process.exitCode = 1;
  const inKb = (bytes: number): string => (bytes / 1024).toFixed(1);
  const whole = site.clicks ? inKb(total) : '';
  rows.push([names, inKb(blocking), inKb(styles), whole, site.budget, verdict(fits)]);
}
await browser.close();
printTable(
  'KB, gzipped',
  ['Import', 'Blocking scripts', 'CSS', 'All, to the first move', 'Budget', ''],
  rows,
);
