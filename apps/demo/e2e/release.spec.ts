import { createServer } from 'node:http';
import { button, expect, heading, link, press, stat, statesOf, test as base, win } from './site';

/** The built site as a numbered release. No two share a script, and a new one removes the old. */
async function answer(site, release, path) {
  const folder = `assets-${release}/`;
  if (path.startsWith('assets') && !path.startsWith(folder)) return { status: 404 };
  const response = await fetch(site + path.replace(folder, 'assets/'));
  let body = Buffer.from(await response.arrayBuffer());
  if (['', 'index.html', 'sw.js'].includes(path)) {
    body = body
      .toString()
      .replaceAll('assets/', folder)
      .replaceAll('revision:"', `revision:"${release}`)
      .replace('<html', `<html data-release="${release}"`);
  }
  return { status: response.status, type: response.headers.get('content-type'), body };
}

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, run, { project }) => {
    const host = { release: 1 };
    const server = createServer(async (request, response) => {
      const path = request.url.slice(1);
      const { status, type, body } = await answer(project.use.baseURL, host.release, path);
      response.writeHead(status, { 'content-type': type ?? '', 'cache-control': 'no-store' });
      response.end(body);
    });
    await new Promise((resolve) => server.listen(0, 'localhost', resolve));
    host.url = `http://localhost:${server.address().port}/`;
    await run(host);
    server.closeAllConnections();
    server.close();
  },
  baseURL: ({ host }, run) => run(host.url),
});

test.use({ serviceWorkers: 'allow' });
test.skip(({ browserName }) => browserName !== 'chromium', 'It needs a service worker.');

const CLASSIC = '#/play/classic/5x5/7';
const releaseOf = (page) => page.locator('html').getAttribute('data-release');

test('a new release takes over from a cached one, and the game in progress goes on', async ({
  page,
  context,
  host,
}) => {
  await page.goto(CLASSIC);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await press(page, 3, 7);

  host.release = 2;
  await page.reload();
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
  });
  await expect
    .poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting), {
      // An install fetches the whole site.
      timeout: 60_000,
    })
    .toBe(true);

  // The old tab is left alone, and still opens pages whose scripts the host no longer has.
  expect(await releaseOf(page)).toBe('1');
  await press(page, 11);
  const played = await statesOf(page);
  await page.goto('#/campaign/1');
  await expect(heading(page, 'Level 1')).toBeVisible();
  await win(page);
  await page.close();

  const next = await context.newPage();
  await expect(async () => {
    await next.goto('about:blank');
    await next.goto(CLASSIC);
    expect(await releaseOf(next)).toBe('2');
  }).toPass();
  await context.setOffline(true);
  await next.reload();
  expect(await statesOf(next)).toEqual(played);
  await button(next, 'Undo').click();
  await expect(stat(next, 'moves')).toHaveText('2');
  await link(next, 'Campaign').click();
  await expect(next.getByText('3 / 144')).toBeVisible();
});
