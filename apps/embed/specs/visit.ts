import { test as base, expect } from '@playwright/test';

export const GAMES = ['toggle', 'mines', 'chain', 'dice', 'craps', 'tiles'];
export const GRID_GAMES = ['toggle', 'mines', 'chain', 'tiles'];

/** Fails on any warning, error or breach of the Content-Security-Policy that the test leaves. */
export const test = base.extend({
  complaints: [
    async ({ page }, run) => {
      const complaints = [];
      page.on('pageerror', (error) => complaints.push(error.message));
      page.on('console', (message) => {
        if (['error', 'warning'].includes(message.type())) complaints.push(message.text());
      });
      await page.addInitScript(() =>
        addEventListener('securitypolicyviolation', ({ violatedDirective }) =>
          console.error(`Content Security Policy: ${violatedDirective}`),
        ),
      );
      await run(complaints);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],
});

export async function visit(page, game, scene) {
  await page.goto(`/${game}-${scene}.html`);
  await expect.poll(() => page.evaluate(() => !!window.hydrated)).toBe(true);
  const root = page.locator('.lights').first();
  await expect(root).not.toHaveAttribute('data-pending');
  return root;
}

export const heard = (page) => page.evaluate(() => window.heard);

/** In the page: what a game shows of its state. */
export const pictureOf = (root) =>
  [...root.querySelectorAll('[data-state], [data-rolls]')]
    .map(({ dataset }) => dataset.state ?? dataset.rolls)
    .join();

/** In the page: the place, size and colours of each button and cell, within the game. */
export function layoutOf(root) {
  const origin = root.getBoundingClientRect();
  return [root, ...root.querySelectorAll('button, [data-cell]')].map((part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    const { backgroundColor, color } = getComputedStyle(part);
    return [x - origin.x, y - origin.y, width, height].map(Math.round) + backgroundColor + color;
  });
}

/** In the page: a selector for the element to act on for one move. */
export function targetIn(root) {
  const states = [...root.querySelectorAll('[data-cell]')].map(({ dataset }) => dataset.state);
  const cols = root.querySelector('[role=row]')?.querySelectorAll('[data-cell]').length;
  const cell = {
    toggle: 0,
    mines: states.indexOf('hidden'),
    tiles: states.indexOf('0'),
    chain: states.findIndex((state, at) => state !== '0' && state === states[at + cols]),
  }[root.dataset.game];
  return cell === undefined ? '.lights-tray' : `[data-cell="${cell}"]`;
}

export const picture = (root) => root.evaluate(pictureOf);
export const target = async (root) => root.locator(await root.evaluate(targetIn));

export async function move(root, by = 'mouse') {
  const element = await target(root);
  const times = (await root.getAttribute('data-game')) === 'chain' ? 2 : 1;
  for (let time = 0; time < times; time++) {
    await (by === 'mouse' ? element.click() : element.press('Enter'));
  }
}

export async function expectHint(root, name = 'Hint') {
  await root.getByRole('button', { name }).click();
  await expect(root.locator('[data-hint]').first()).toBeVisible();
}

/** Notes each answer that comes from a worker, for `repliesOf`. */
export const watchWorkers = (page) =>
  page.addInitScript(() => {
    window.replies = [];
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener('message', ({ data }) => {
          if (data.type === 'result') window.replies.push(data.value);
        });
      }
    };
  });

export const repliesOf = (page) => page.evaluate(() => window.replies);
