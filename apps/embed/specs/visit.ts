import { expect } from '@playwright/test';
import { test as base } from '../../../.ci/journey';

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

/** What a game shows of its state. */
export const picture = (root) =>
  root.evaluate((element) =>
    [...element.querySelectorAll('[data-state], [data-rolls]')]
      .map(({ dataset }) => dataset.state ?? dataset.rolls)
      .join(),
  );

/** The element to act on for one move. */
export async function target(root) {
  const game = await root.getAttribute('data-game');
  if (!GRID_GAMES.includes(game)) return root.locator('.lights-tray');
  const states = (await picture(root)).split(',');
  const cols = await root.getByRole('row').first().getByRole('gridcell').count();
  const cell = {
    toggle: 0,
    mines: states.indexOf('hidden'),
    tiles: states.indexOf('0'),
    chain: states.findIndex((state, at) => state !== '0' && state === states[at + cols]),
  }[game];
  return root.locator(`[data-cell="${cell}"]`);
}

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
