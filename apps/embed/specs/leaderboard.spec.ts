// Builds the site in docs/daily.md from that page's own files, and plays it.
import { spawn } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { checkout, inSites, PORTS, run } from '../install';
import { picture, test } from './visit';

// Within the site that has the packages, so that it finds them.
const inSite = (...path) => inSites('tarballs', 'leaderboard', ...path);
const CLOCK = `import { readFileSync } from 'node:fs';
Date.now = () => Number(readFileSync('now.txt', 'utf8'));`;
let server;

// The tests share one server and its clock.
test.describe.configure({ mode: 'default' });

const setServerTime = (time) => writeFileSync(inSite('now.txt'), `${Date.parse(time)}`);

test.beforeAll(async () => {
  mkdirSync(inSite(), { recursive: true });
  const recipe = readFileSync(join(checkout, 'docs/daily.md'), 'utf8');
  for (const [, name, code] of recipe.matchAll(/^`([\w.]+)`:\n\n```\w+\n(.*?)^```/gms)) {
    writeFileSync(inSite(name), code);
  }
  for (const [, args] of recipe.matchAll(/^npx vite (.*)$/gm)) {
    await run(inSite(), 'node', '../node_modules/vite/bin/vite.js', ...args.split(' '));
  }
  writeFileSync(inSite('clock.js'), CLOCK);
  setServerTime('2027-01-04T12:00+01:00');
  const env = { ...process.env, SECRET: 'for this test', PORT: `${PORTS.leaderboard}` };
  const args = ['--import', './clock.js', 'server/server.js'];
  server = spawn(process.execPath, args, { cwd: inSite(), env, stdio: 'inherit' });
  const ask = () => fetch(`http://localhost:${env.PORT}`).then(({ status }) => status, String);
  await expect.poll(ask).toBe(200);
});

test.afterAll(() => server?.kill());

async function boardOf(date) {
  const program = `import { create, solve } from '@lights/react/core';
    const game = create({ preset: 'classic', par: 8, seed: 'my-paper/${date}' });
    console.log(JSON.stringify({ cells: game.cells.join(), moves: solve(game).moves }));`;
  return JSON.parse(await run(inSite(), 'node', '--input-type=module', '-e', program));
}

test('a ranked daily and its leaderboard, through a reload and a midnight', async ({ page }) => {
  const [monday, tuesday] = [await boardOf('2027-01-04'), await boardOf('2027-01-05')];
  const game = page.locator('.lights');
  const stat = (name) => game.locator(`[data-stat="${name}"] b`);
  const sent = [];
  page.on('request', (request) => request.method() === 'POST' && sent.push(request.postDataJSON()));

  async function setTime(time) {
    setServerTime(time);
    await page.clock.setFixedTime(time);
  }
  async function press(cells) {
    for (const cell of cells) await game.locator(`[data-cell="${cell}"]`).click();
  }

  await setTime('2027-01-04T23:58+01:00');
  const html = await (await page.request.get('/')).text();
  const drawn = [...html.matchAll(/data-state="(\d)"/g)].map(([, state]) => state);
  expect(drawn.join()).toBe(monday.cells);
  await page.goto('/');
  await expect(stat('next')).toHaveText('2:00');
  await expect(game.getByRole('button', { name: /Hint|Solution|Undo|Restart|New/ })).toHaveCount(0);
  await press([0, 0]);
  await page.reload();
  await expect(stat('moves')).toHaveText('2');

  await setTime('2027-01-05T00:01+01:00');
  await expect(game.getByText('This day is over')).toBeVisible();
  await press(monday.moves);
  await expect(page.getByRole('listitem')).toHaveText(['10']);
  await game.getByRole('button', { name: 'Today’s puzzle' }).click();
  await expect.poll(() => picture(game)).toBe(tuesday.cells);
  await press(tuesday.moves);
  await expect(page.getByRole('listitem')).toHaveText(['8']);

  await page.reload();
  await expect(stat('streak')).toHaveText('1');
  await expect(game).toHaveAttribute('data-status', 'won');
  const wins = [[0, 0, ...monday.moves], tuesday.moves, tuesday.moves];
  await expect.poll(() => sent).toEqual(wins.map((moves) => ({ moves })));

  const post = (data) => page.request.post('/scores', { data });
  expect(await (await post({ moves: tuesday.moves })).json()).toMatchObject({ presses: [8] });
  for (const moves of [[0], 'all', undefined]) expect((await post({ moves })).status()).toBe(422);
});

for (const [date, reloads] of [
  ['2027-01-10', false],
  ['2027-01-12', true],
]) {
  test(`a win that could not be sent comes later, ${reloads ? 'after' : 'without'} a reload`, async ({
    page,
    complaints,
  }) => {
    const { moves } = await boardOf(date);
    setServerTime(`${date}T12:00Z`);
    await page.clock.setFixedTime(`${date}T12:00Z`);
    await page.route('/scores', (route) =>
      reloads ? route.abort() : route.fulfill({ status: 503 }),
    );
    await page.goto('/');
    await expect(page.locator('[data-stat="next"] b')).toHaveText('11:00:00');
    for (const cell of moves) await page.locator(`[data-cell="${cell}"]`).click();
    await expect.poll(() => complaints.length).toBeGreaterThan(0);
    await expect(page.getByRole('listitem')).toHaveCount(0);

    if (reloads) await page.goto('about:blank');
    await page.unroute('/scores');
    if (reloads) await page.goto('/');
    await expect(page.getByRole('listitem')).toHaveText(['8']);
    for (const complaint of complaints.splice(0)) expect(complaint).toContain('Failed to load');
  });
}
