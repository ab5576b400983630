// Takes the manual's pictures again: `npx tsx build/pictures.ts`, or with `dice craps` only those.
// Each shows the first example of its page, so a reader sees what that very code gives. It uses
// `chromium`, and ImageMagick's `convert`, from the PATH.
import tailwind from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { build, preview } from 'vite';
import which from 'which';
import { sources } from '../.ci/sources.ts';
import { exampleIn } from './examples.ts';

const cell = (index: number): string => `[data-cell="${index}"]`;

interface Picture {
  readonly component: string;
  /** Code that follows an example with no component, and draws what that example worked out. */
  readonly drawing?: string;
  /** What is clicked before the picture is taken. */
  readonly clicks?: string[];
  readonly width?: number;
}

const PAGES: Record<string, Picture> = {
  'first-game': { component: 'default' },
  brand: { component: 'Branded' },
  'own-markup': { component: 'Lamps' },
  daily: { component: 'Daily' },
  scenes: { component: 'default', width: 560 },
  'adding-a-game': { component: 'Sliding' },
  'toggle-puzzle': { component: 'Puzzle' },
  mechanisms: { component: 'Lock' },
  'solving-in-node': {
    component: 'Solved',
    drawing: `import { ToggleBoard } from '@lights/react';
      export const Solved = () => <ToggleBoard game={puzzle} solution={solution.moves} />;`,
    width: 320,
  },
  minesweeper: { component: 'default', clicks: [cell(40)] },
  'big-chain': { component: 'default' },
  dice: { component: 'default', clicks: [cell(0)] },
  craps: { component: 'default', width: 760 },
  'number-tiles': { component: 'default', clicks: [0, 1, 1, 7, 12, 12, 18, 20].map(cell) },
};

const named = process.argv.slice(2);
const pages = Object.entries(PAGES).filter(([name]) => !named.length || named.includes(name));

const checkout = join(import.meta.dirname, '..');
// Inside the checkout, so that the examples find React.
const root = mkdtempSync(join(checkout, 'pictures-'));

function writePage(name: string, { component, drawing = '' }: Picture): string {
  const example = exampleIn(`${name}.md`);
  const styles = name === 'own-markup' ? './tailwind.css' : '@lights/react/styles.css';
  const html = join(root, `${name}.html`);
  writeFileSync(join(root, `${name}.tsx`), example + drawing);
  writeFileSync(
    html,
    `<!doctype html><meta charset="utf-8"><main></main><script type="module">
      import '${styles}';
      import { createElement } from 'react';
      import { createRoot } from 'react-dom/client';
      import { ${component} as Example } from './${name}.tsx';
      createRoot(document.querySelector('main')).render(createElement(Example));
    </script>`,
  );
  return html;
}

try {
  writeFileSync(
    join(root, 'tailwind.css'),
    `@import 'tailwindcss'; @source './own-markup.tsx'; section { background: white }`,
  );
  const input = pages.map(([name, picture]) => writePage(name, picture));
  await build({
    root,
    logLevel: 'error',
    publicDir: join(checkout, 'apps/demo/public'),
    resolve: { alias: sources },
    plugins: [react(), tailwind()],
    build: { rolldownOptions: { input } },
  });
  const server = await preview({ root, preview: { port: Number(process.env.LIGHTS_PORT ?? 0) } });
  const browser = await chromium.launch({ executablePath: which.sync('chromium') });
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  for (const [name, { clicks = [], width = 400 }] of pages) {
    await page.setViewportSize({ width, height: 900 });
    await page.goto(`${server.resolvedUrls?.local[0]}${name}.html`, { waitUntil: 'networkidle' });
    for (const selector of clicks) await page.click(selector);
    await page.mouse.move(0, 0);
    const path = join(checkout, 'docs', `${name}.png`);
    await page.locator('main > *').screenshot({ path, omitBackground: true });
    // A palette makes the file about a third as large.
    execFileSync('convert', [path, '-strip', '+dither', '-colors', '255', path]);
  }
  await browser.close();
  await server.close();
} finally {
  rmSync(root, { recursive: true });
}
