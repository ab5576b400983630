import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import {
  button,
  cell,
  copy,
  download,
  expect,
  game,
  heading,
  statesOf,
  test,
  upload,
} from './site';
import { expectSound, startWith, tap } from './tapping';

const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
const AWKWARD = '</script><img src=x onerror=alert(1)> "{moves}" \'&amp;\' 4711';
const OWLS = ['owl-front', 'owl-right', 'owl-back', 'owl-left'];

const drawing = (name) => readFile(join(import.meta.dirname, `../public/scenes/${name}.svg`));
const part = (page, name) =>
  page.getByRole('navigation', { name: 'Parts' }).getByText(name).click();
const ground = (page) => page.getByRole('group', { name: 'The scene' });
const status = (page) => game(page).getByRole('status').first();

async function drop(target, ...names) {
  const files = await Promise.all(
    names.map(async (name, at) => [`${at}.svg`, `${await drawing(name)}`]),
  );
  const dataTransfer = await target.page().evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of files) {
      transfer.items.add(new File([text], name, { type: 'image/svg+xml' }));
    }
    return transfer;
  }, files);
  await target.dispatchEvent('drop', { dataTransfer });
}

/** Where an element stands in the scene, in its units. */
async function placeOf(element, scene) {
  const [own, whole] = [await element.boundingBox(), await scene.boundingBox()];
  const lengths = [own.x - whole.x, own.y - whole.y, own.width, own.height];
  return lengths.map((length) => Math.round((1000 * length) / whole.width));
}

async function openExample(page, name) {
  await page.goto('#/make');
  await startWith(page, name).click();
  await expect(ground(page)).toBeVisible();
}

test.describe('with a finger too', () => {
  test.use({ hasTouch: true });

  test('a room of four statues and four levers is made, downloaded, and won offline', async ({
    page,
    browser,
  }, info) => {
    await page.goto('#/make');
    await tap(page, startWith(page, 'Lights and switches'), 'Positions of each: one more');
    await tap(page, 'Positions of each: one more');
    await page.getByLabel('Each one is a').fill('statue');
    await page.getByLabel('Each switch is a').fill('lever');
    await page.getByRole('radio', { name: 'Arrows' }).check();
    await tap(page, 'Next', startWith(page, 'It comes round'), startWith(page, 'One way'));
    await expect(page.getByText('Tap each statue that this press should change')).toBeVisible();
    await tap(page, 0, 1, 'Next press', 1, 2, 'Next press', 2, 3, 'Next press', 3);
    await tap(page, 'Finish recording', 'Next');
    await page.getByRole('radio', { name: 'All pointing up' }).check();
    await tap(page, 'Next');
    await expect(heading(page, 'This board is at its goal')).toBeVisible();

    await page.getByLabel('Presses to solve it', { exact: true }).fill('99');
    await tap(page, 'Deal a start');
    await expect(page.getByRole('alert')).toContainText('No start was dealt');
    await page.getByLabel('Presses to solve it', { exact: true }).fill('5');
    await tap(page, 'Deal a start');
    await expect(heading(page, 'Shortest solution: 5 presses')).toBeVisible();
    await expect(page.getByText('It is the only shortest solution.')).toBeVisible();
    await tap(page, 'Set the scene');

    await drop(ground(page), 'hall');
    await expect(ground(page).locator('> img')).toBeVisible();
    for (const [state, way] of ['up', 'right', 'down', 'left'].entries()) {
      const label = `File for every statue, pointing ${way}`;
      await upload(page, label, await drawing(OWLS[state]), 'image/svg+xml');
    }
    await upload(page, 'File for every lever', await drawing('lever'), 'image/svg+xml');
    await drop(button(page, 'Statue 4'), ...OWLS);
    await expect(ground(page).locator('button img')).toHaveCount(8);

    const statue = button(page, 'Statue 1');
    await statue.scrollIntoViewIfNeeded();
    const before = await placeOf(statue, ground(page));
    const from = await statue.boundingBox();
    await page.mouse.move(from.x + 20, from.y + 20);
    await page.mouse.down();
    await page.mouse.move(from.x + 10, from.y + 70, { steps: 3 });
    await page.mouse.up();
    await page.keyboard.press('Shift+ArrowLeft');
    const placed = await placeOf(statue, ground(page));
    expect(placed[1] - before[1]).toBeGreaterThan(50);
    expect(placed[2]).toBe(before[2] - 10);

    await part(page, 'Publish');
    await page.getByLabel('Title').fill(`Room ${AWKWARD}`);
    await expect(page.getByText('Write the goal yourself')).toBeVisible();
    await page.getByLabel('The goal').fill(`Turn them ${AWKWARD}`);
    await page.getByLabel('On a win').fill(AWKWARD);
    await expect(page.getByText('a player can read them in the page’s source')).toBeVisible();
    await expect(page.getByText('A link cannot hold a picture from a file.')).toBeVisible();
    const file = info.outputPath('room.html');
    const [saved] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download the game').click(),
    ]);
    await saved.saveAs(file);

    for (const hasTouch of [true, false]) {
      const context = await browser.newContext({ offline: true, ...(hasTouch && PHONE) });
      const room = await context.newPage();
      const faults = [];
      room.on('pageerror', (error) => faults.push(error.message));
      room.on('console', (message) => faults.push(message.text()));
      room.on(
        'request',
        (request) => request.url().startsWith('http') && faults.push(request.url()),
      );
      const worker = room.waitForEvent('worker');
      await room.goto(pathToFileURL(file).href);
      await worker;
      await expect(room).toHaveTitle(`Room ${AWKWARD}`);
      await expect(room.getByText(`Turn them ${AWKWARD}`)).toBeVisible();
      await expect(game(room).locator('img')).toHaveCount(9);
      expect(await placeOf(cell(room, 0), game(room).locator('img').first())).toEqual(placed);
      await expect(room.locator('[data-stat="par"] b')).toHaveText('5');

      async function use(control) {
        if (hasTouch) return control.tap();
        const hasFocus = () => control.evaluate((element) => element === document.activeElement);
        const isEarlier = await control.evaluate(
          (element) => element.compareDocumentPosition(document.activeElement) & 4,
        );
        while (!(await hasFocus())) await room.keyboard.press(isEarlier ? 'Shift+Tab' : 'Tab');
        await room.keyboard.press('Enter');
      }
      for (let left = 5; left > 0; left--) {
        if (left === 3) {
          await room.reload();
          await expect(room.locator('[data-stat="moves"] b')).toHaveText('2');
        }
        await use(button(room, 'Hint'));
        await expect(status(room)).toContainText(new RegExp(`Press Lever \\d.\\s${left} press`));
        await use(room.locator('[data-switch][data-hint]'));
        await expect(room.locator('[data-ring="focus"]')).toHaveCount(hasTouch ? 0 : 1);
      }
      await expect(game(room)).toHaveAttribute('data-status', 'won');
      await expect(status(room)).toContainText(AWKWARD);
      expect(faults).toEqual([]);
      await context.close();
    }
  });
});

test('the work survives a reload, a file and another tab', async ({ page, context }) => {
  await openExample(page, 'The harbour lanterns');
  await upload(page, 'File for the backdrop', await drawing('hall'), 'image/svg+xml');
  await expect(ground(page).locator('> img')).toHaveAttribute('src', /^data:/);
  const other = await context.newPage();
  await other.goto('#/make/publish');
  await part(page, 'Publish');
  await page.getByLabel('On a win').fill(AWKWARD);
  await expect(other.getByLabel('On a win')).toHaveValue(AWKWARD);
  await other.close();
  await page.reload();
  await expect(page.getByLabel('On a win')).toHaveValue(AWKWARD);
  const saved = await download(page, 'Save to a file');

  await part(page, 'Rules');
  await button(page, 'Start').click();
  await startWith(page, 'Jugs that pour').click();
  await part(page, 'Publish');
  await upload(page, 'Open a file', saved.subarray(0, 900));
  await expect(page.getByText('changed or cut short')).toBeVisible();
  await expect(page.getByLabel('On a win')).toHaveValue('');
  await upload(page, 'Open a file', `\ufeff${saved}`);
  await expect(page.getByLabel('On a win')).toHaveValue(AWKWARD);
  expect(await download(page, 'Save to a file')).toEqual(saved);
  await button(page, 'Undo the last change').click();
  await expect(page.getByLabel('On a win')).toHaveValue('');
});

test('a link and an iframe show the game alone, and a cut link says so', async ({ page }) => {
  await openExample(page, 'The hall of owls');
  await part(page, 'Publish');
  await page.getByLabel('Title').fill(AWKWARD);
  await page.getByLabel('Language of the buttons').selectOption('Deutsch');
  const states = await statesOf(page);
  const link = await copy(page, 'Copy the link');
  const iframe = await copy(page, 'Copy the iframe');
  expect(`${await download(page, 'Download the game')}`).not.toContain('scenes/');

  await page.evaluate((html) => (document.body.innerHTML = html), iframe);
  await expect(page.locator('body *')).toHaveCount(1);
  await expect(page.locator('iframe')).toHaveAttribute('title', AWKWARD);
  const frame = page.frameLocator('iframe');
  await expect(frame.getByRole('button', { name: 'Lever 4' })).toBeInViewport({ ratio: 1 });
  await expect(frame.locator('.lights')).toHaveAttribute('lang', 'de');
  await expect(frame.getByRole('navigation')).toHaveCount(0);

  await page.goto('about:blank');
  await page.goto(link);
  await expect(heading(page, AWKWARD)).toBeVisible();
  expect(await statesOf(page)).toEqual(states);
  await game(page).locator('[data-switch="0"]').click();
  const played = await statesOf(page);
  expect(played).not.toEqual(states);
  await page.reload();
  await expect.poll(() => statesOf(page)).toEqual(played);
  await page.goto('#/make/publish');
  await expect(page.getByLabel('Title')).toBeVisible();
  expect(await statesOf(page)).toEqual(states);
  await page.goto(link.slice(0, -20));
  await expect(page.getByRole('alert')).toContainText('cut short');
});

test('a picture that does not load, or is too large, gets a message and changes nothing', async ({
  page,
  baseURL,
}) => {
  await openExample(page, 'The hall of owls');
  const png = (width, height) => PNG.sync.write(new PNG({ width, height }));
  for (const [content, message] of [
    ['not a picture', 'is not a picture that this browser can show'],
    [Buffer.alloc(10_000_001), 'the limit is 10 MB'],
    [png(8001, 2), '8001 × 2 pixels: the limit is 8,000 a side'],
    [png(600, 2), 'at most 5 times as wide'],
  ]) {
    await upload(page, 'File for the backdrop', content, 'image/png');
    await expect(page.getByText(message)).toBeVisible();
  }
  await page.getByLabel('Address for the backdrop').fill(`${baseURL}registerSW.js`);
  await page.keyboard.press('Enter');
  await expect(page.getByText('No picture loaded from')).toBeVisible();
  await expect(ground(page).locator('> img')).toHaveAttribute('src', /hall\.svg$/);

  await page.route('**/lever.svg', (route) => route.abort());
  await page.reload();
  await expect(page.getByText('This picture no longer loads.')).toBeVisible();
  await part(page, 'Publish');
  await expect(game(page).getByText('Lever 1')).toBeVisible();
  await button(page, 'Download the game').click();
  await expect(page.getByRole('alert')).toContainText('lever.svg could not be copied');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('each part passes axe and fits the screen', async ({ page }) => {
    await openExample(page, 'The hall of owls');
    await expectSound(page, 'scene');
    await part(page, 'Publish');
    await statesOf(page);
    await expectSound(page, 'publish');
    await part(page, 'Rules');
    await expect(page.getByText('It is the only shortest solution.')).toBeVisible();
    await expectSound(page, 'rules');
  });
});
