import { expect } from '@playwright/test';
import { expectHint, GAMES, test } from '../visit';
import { movesOf, open, press, PUZZLE } from './page';

test('a tag is styled and plays in a frame, moved there or new, and back in the page', async ({
  page,
}) => {
  const { root, tag } = await open(page, `${PUZZLE}<iframe width="700" height="600"></iframe>`);
  const background = await root.evaluate((each) => getComputedStyle(each).backgroundColor);
  await press(page, 3);
  await tag.evaluate((moved) => {
    const { body } = document.querySelector('iframe').contentDocument;
    body.lang = 'de';
    const within = body.appendChild(body.ownerDocument.createElement('div'));
    within.attachShadow({ mode: 'open' }).append(document.createElement('lights-dice'));
    body.prepend(moved);
  });
  const frame = page.frameLocator('iframe');
  for (const game of ['toggle', 'dice']) {
    await expect(frame.locator(`[data-game=${game}]`)).toHaveCSS('background-color', background);
    await expect(frame.locator(`[data-game=${game}]`)).toHaveAttribute('lang', 'de');
  }
  await press(frame, 4);
  await expectHint(frame.locator('lights-puzzle'), 'Tipp');

  await page.evaluate(() => {
    const { contentDocument } = document.querySelector('iframe');
    document.body.prepend(contentDocument.querySelector('lights-puzzle'));
  });
  await expect(root).toHaveCSS('background-color', background);
  expect(await movesOf(tag)).toEqual([3, 4]);
});

test("a tag's own tokens win over a named theme, and that over those further out", async ({
  page,
}) => {
  await open(
    page,
    `<div data-lights-theme="ocean"><lights-dice class="tinted"></lights-dice></div>
    <lights-puzzle class="tinted" theme="ocean"></lights-puzzle>
    <lights-tiles class="tinted"></lights-tiles>
    <div class="tinted"><lights-chain theme="ocean"></lights-chain></div>`,
  );
  const root = (game) => page.locator(`[data-game=${game}]`);
  for (const game of ['dice', 'toggle', 'tiles']) {
    await expect(root(game)).toHaveCSS('background-color', 'rgb(1, 2, 3)');
  }
  await expect(root('dice')).toHaveCSS('color', 'rgb(233, 251, 250)');
  await expect(root('tiles')).toHaveCSS('color', 'rgb(236, 240, 241)');
  await expect(root('chain')).toHaveCSS('background-color', 'rgb(8, 42, 51)');
  const chain = page.locator('lights-chain');
  await chain.evaluate((tag) => void (tag.theme = 'light'));
  await expect(root('chain')).toHaveCSS('background-color', 'rgb(255, 253, 248)');
  await chain.evaluate((tag) => tag.removeAttribute('theme'));
  await expect(root('chain')).toHaveCSS('background-color', 'rgb(1, 2, 3)');
});

test('renderCell draws DOM nodes and text in every game', async ({ page }) => {
  await page.goto('/brand.html');
  await expect(page.locator('.lights')).toHaveCount(GAMES.length);
  await page.locator('main > *').evaluateAll((tags) => {
    for (const tag of tags) {
      tag.renderCell = ({ index }) => [
        Object.assign(document.createElement('em'), { textContent: index }),
        '!',
      ];
    }
  });
  for (const game of GAMES) {
    const cell = page.locator(`[data-game=${game}] [data-cell="1"]`);
    await expect(cell).toHaveText('1!');
    await expect(cell.locator('em')).toBeVisible();
  }
});

test('a drawn node follows its cell, and what cannot be drawn is named', async ({ page }) => {
  const { tag } = await open(page, '<lights-puzzle rows="2" cols="2" cells="[1, 0, 0, 0]">');
  await tag.evaluate((element) => {
    element.renderCell = ({ state }) =>
      Object.assign(document.createElement('em'), { textContent: state ? 'on' : 'off' });
  });
  await expect(page.locator('em').first()).toHaveText('on');
  await press(page, 0);
  await expect(page.locator('em').first()).toHaveText('off');
  await tag.evaluate((element) => void (element.renderCell = () => ({ type: 'em', props: {} })));
  await expect(page.getByRole('alert')).toContainText('must return text or a DOM node');
});

test('cells and switches are parts, named also by their state and hint', async ({ page }) => {
  const { root } = await open(
    page,
    '<lights-puzzle class="parted" rows="1" cols="2" cells="[1, 0]" buttons="[[0], [1]]">',
  );
  const [lit, unlit] = [0, 1].map((cell) => root.locator(`[data-cell="${cell}"]`));
  const [first, second] = [0, 1].map((move) => root.locator(`[data-switch="${move}"]`));
  await expect(lit).toHaveCSS('background-color', 'rgb(10, 11, 12)');
  await expect(unlit).toHaveCSS('background-color', 'rgb(7, 8, 9)');
  await expectHint(root);
  await expect(first).toHaveCSS('color', 'rgb(16, 17, 18)');
  await expect(second).toHaveCSS('color', 'rgb(13, 14, 15)');
  await second.click();
  await expect(unlit).toHaveCSS('background-color', 'rgb(10, 11, 12)');
});

async function pickPicture(page, more) {
  const { root } = await open(page, PUZZLE, more);
  const buffer = await root.locator('[data-cell="0"]').screenshot();
  await root.getByRole('button', { name: 'Colours' }).click();
  await root
    .getByLabel('Image for off')
    .setInputFiles({ name: 'own.png', mimeType: 'image/png', buffer });
  return root;
}

test('a picked picture shows under `img-src data:`', async ({ page }) => {
  const root = await pickPicture(page, { images: "'self' data:" });
  const cell = root.locator('[data-cell][data-state="0"]').first();
  await expect(cell).toHaveCSS('background-image', /^url\("data:image/);
});

test('without it, the message blames the policy and not the file', async ({ page, complaints }) => {
  const root = await pickPicture(page);
  await expect(root.getByRole('alert')).toContainText('security policy');
  await page.close();
  expect(complaints.splice(0).filter((text) => !/img-src/.test(text))).toEqual([]);
});
