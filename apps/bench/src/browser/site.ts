// The server and the browser in which the pages are timed.
import { chromium, type CDPSession, type Page } from 'playwright';
import { preview } from 'vite';
import { chromium as launchOptions } from '../../../../.ci/browsers';
import { ensureBuilt, SITE } from './builds';

export const COUNTS_CPU = process.env.CLOCK === 'cpu';

const ADDRESSES = {
  current: '/current/',
  added: '/current/added.html',
  released: '/released/',
  demo: '/demo/#/nowhere',
};

// Only an isolated page has a clock finer than 0.1 ms.
const headers = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

await ensureBuilt('current');
const server = await preview({ configFile: false, build: { outDir: SITE }, preview: { headers } });
const browser = await chromium.launch(launchOptions);

/** Chromium reports its metrics at each `console.timeStamp`. */
async function countCpu(page: Page, devtools: CDPSession, slowdown: number): Promise<void> {
  const times: number[] = [];
  devtools.on('Performance.metrics', ({ metrics }) => {
    const seconds = metrics.find(({ name }) => name === 'ThreadTime')?.value ?? NaN;
    times.push(seconds * 1000 * slowdown);
  });
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  await page.exposeFunction('threadTimes', async (count: number) => {
    if (times.length < count) await devtools.send('Performance.getMetrics');
    return times;
  });
}

/** Does `work` in a page of its own, with the CPU slowed down so many times. */
export async function inPage<T>(
  name: keyof typeof ADDRESSES,
  work: (page: Page) => Promise<T>,
  slowdown = 1,
): Promise<T> {
  if (name !== 'added') await ensureBuilt(name);
  const baseURL = server.resolvedUrls?.local[0];
  const page = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  await page.goto(ADDRESSES[name]);
  if (name === 'demo') await page.addScriptTag({ url: '/current/index.js', type: 'module' });
  const devtools = await page.context().newCDPSession(page);
  if (COUNTS_CPU) await countCpu(page, devtools, slowdown);
  else await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  return work(page).finally(() => page.close());
}

export async function closeSite(): Promise<void> {
  await browser.close();
  await server.close();
}
