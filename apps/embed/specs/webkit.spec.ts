// What may differ in WebKit for a site: layout in its hosts, input, workers under a strict policy,
// and the back-forward cache, which Playwright turns off in the other browsers.
import { expect, Key, test } from '../../../.ci/webkit';
import { PORTS } from '../install';
import { addressOf } from './tags/page';
import { GAMES, GRID_GAMES, layoutOf, pictureOf, targetIn } from './visit';

const rootOf = (game) => `.lights[data-game=${game}]:not([data-pending])`;
const onRoot = (tab, game, script) => tab.runOn(rootOf(game), `([root]) => (${script})(root)`);

async function visit(tab, game, scene) {
  await tab.open(`http://localhost:${PORTS.tarballs}/${game}-${scene}.html`);
  await expect.poll(() => tab.run(() => !!window.hydrated)).toBe(true);
  await tab.find(rootOf(game));
}

/** One move by mouse and one by keyboard, and on a grid a hint that comes from a worker. */
async function play(tab, game) {
  await tab.run(() => {
    window.replies = 0;
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...args) {
      this.addEventListener('message', ({ data }) => (window.replies += data.type === 'result'));
      postMessage.apply(this, args);
    };
  });
  const byKey = async (selector) => {
    await tab.runOn(selector, ([element]) => element.focus());
    await tab.press(Key.ENTER);
  };
  for (const act of [(selector) => tab.click(selector), byKey]) {
    const before = await onRoot(tab, game, pictureOf);
    const target = `${rootOf(game)} ${await onRoot(tab, game, targetIn)}`;
    await act(target);
    if (game === 'chain') await act(target);
    await expect.poll(() => onRoot(tab, game, pictureOf)).not.toBe(before);
  }
  if (!GRID_GAMES.includes(game)) return;
  await tab.click(`${rootOf(game)} [data-action=hint]`);
  await tab.find(`${rootOf(game)} [data-hint]`);
  expect(await tab.run(() => window.replies), game).toBeGreaterThan(0);
}

test('each component hydrates and plays, and tells of each move once', async ({ tab }) => {
  for (const game of GAMES) {
    await visit(tab, game, 'plain');
    await play(tab, game);
    expect(await tab.run(() => window.heard), game).toHaveLength(2);
  }
});

test('each component looks the same in a shadow root and in a hostile host', async ({ tab }) => {
  for (const game of GAMES) {
    await visit(tab, game, 'plain');
    const plain = await layoutAtRest(tab, game);
    for (const scene of ['shadow', 'hostile']) {
      await visit(tab, game, scene);
      await expect.poll(() => onRoot(tab, game, layoutOf), `${game}, ${scene}`).toEqual(plain);
    }
  }
});

async function layoutAtRest(tab, game) {
  await expect.poll(() => tab.run(() => document.getAnimations().length)).toBe(0);
  return onRoot(tab, game, layoutOf);
}

test('each component fits narrow block, flex, grid and at first hidden parents', async ({
  tab,
}) => {
  for (const game of GAMES) {
    await visit(tab, game, 'parents');
    await tab.runOn('.late', ([parent]) => (parent.hidden = false));
    // The toolbar and the board measure their room a frame after they are shown.
    await expect(async () => {
      const layouts = await tab.runOn('.lights', `(roots) => roots.map(${layoutOf})`);
      expect(layouts, game).toEqual(Array(5).fill(layouts[0]));
    }).toPass({ timeout: 20_000 });
    const widths = await onRoot(tab, game, (root) => [root.offsetWidth, root.scrollWidth]);
    expect(widths, game).toEqual([280, 280]);
  }
});

test.describe('tags', () => {
  test.use({ baseURL: `http://localhost:${PORTS.tags}` });

  test('all six play in German, in a light brand theme', async ({ tab }) => {
    await tab.open('/brand.html');
    for (const game of GAMES) {
      await tab.find(`${rootOf(game)}[lang=de]`);
      const background = await onRoot(tab, game, (root) => getComputedStyle(root).backgroundColor);
      expect(background, game).toBe('rgb(255, 255, 255)');
      await play(tab, game);
    }
  });

  test('no move is lost on the way back to a page in the cache', async ({ tab }) => {
    const stored =
      '<lights-puzzle preset="classic" seed="site" storage-key="daily"></lights-puzzle>';
    const press = (cell) => tab.click(`${rootOf('toggle')} [data-cell="${cell}"]`);
    await tab.open(addressOf(`${stored}<a href="${addressOf(stored)}">On</a>`));
    await tab.run(() => (window.isFirstVisit = true));
    await press(0);
    await tab.click('a');
    await expect.poll(() => tab.run(() => window.isFirstVisit)).toBe(null);
    for (const cell of [6, 7, 8]) await press(cell);
    await tab.driver.navigate().back();
    await expect.poll(() => tab.run(() => window.isFirstVisit)).toBe(true);
    await press(24);
    const moves = await tab.runOn('lights-puzzle', ([tag]) => tag.session.getSnapshot().moves);
    expect(moves).toEqual([0, 6, 7, 8, 24]);
  });
});
