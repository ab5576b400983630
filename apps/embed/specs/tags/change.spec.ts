import { expect } from '@playwright/test';
import { paletteFor } from '../../../../packages/react/src/theme/palette';
import { test } from '../visit';
import { movesOf, open, press, PUZZLE } from './page';

const set = (tag, name, value) =>
  tag.evaluate((element, [name, value]) => element.setAttribute(name, value), [name, value]);

test('a changed attribute or property acts as the prop would', async ({ page }) => {
  const { root, tag } = await open(page, PUZZLE);
  await press(page, 3);
  await set(tag, 'theme', 'ocean');
  await set(tag, 'hide', '["undo"]');
  await expect(root).toHaveAttribute('data-lights-theme', 'ocean');
  await expect(root.locator('[data-action=undo]')).toHaveCount(0);
  await set(tag, 'read-only', '');
  await expect(root.locator('[data-action]')).toHaveCount(0);
  await set(tag, 'read-only', 'false');
  await press(page, 4);
  expect(await movesOf(tag)).toEqual([3, 4]);

  const changed = await tag.evaluate((element) => {
    element.setAttribute('rows', '3');
    element.cols = 4;
    const { game, moveCount } = element.session.getSnapshot();
    element.session.play(1);
    return [game.rows, game.cols, moveCount, element.rows, element.hide];
  });
  expect(changed).toEqual([3, 4, 0, 3, ['undo']]);
  await expect(root.getByRole('gridcell')).toHaveCount(12);
  await expect(root.locator('[data-stat=moves] b')).toHaveText('1');
});

test('a misspelt attribute, or another game’s, gets a warning', async ({ page, complaints }) => {
  const others = 'class="a" id="b" role="group" part="c" slot="d" data-rows="2" v-cloak';
  await open(page, `<lights-puzzle prest="mini" ${others}></lights-puzzle><lights-dice daily>`);
  await expect(page.locator('.lights')).toHaveCount(2);
  expect(complaints.splice(0).sort()).toEqual([
    expect.stringContaining('Lights: there is no lights-dice attribute "daily".'),
    'Lights: there is no lights-puzzle attribute "prest". Did you mean "preset"?',
  ]);
});

test('a wrong attribute shows a message until it is mended, and the game is kept', async ({
  page,
}) => {
  const { root, tag } = await open(page, PUZZLE);
  await press(page, 3);
  for (const [name, value, message] of [
    ['rows', 'many', /rows must be a number, not "many"/],
    ['rows', '0', /rows must be .*not 0/],
    ['theme', '<b>pink', /theme must be one of .*ocean.*not "<b>pink"/],
    ['hide', 'undo', /hide must be a JSON list/],
    ['lit-only', 'yes', /lit-only must be true or false/],
    ['default-value', '{oops', /default-value must be a JSON object/],
  ]) {
    await set(tag, name, value);
    await expect(page.getByRole('alert')).toHaveText(message);
    await expect(root).toHaveCount(0);
    await tag.evaluate((element, name) => element.removeAttribute(name), name);
    await expect(page.getByRole('alert')).toHaveCount(0);
    await expect(root.locator('[data-stat=moves] b')).toHaveText('1');
  }
  await press(page, 4);
  expect(await movesOf(tag)).toEqual([3, 4]);
});

test('a tag keeps its session when it is moved, or put back later', async ({ page }) => {
  const { root, tag } = await open(page, `${PUZZLE}<aside></aside>`);
  await press(page, 3);
  await tag.evaluate((element) => {
    Object.assign(window, { element, first: element.session, changes: 0 });
    element.addEventListener('lights-change', () => window.changes++);
    document.querySelector('aside').append(element);
  });
  await press(page, 4);
  await tag.evaluate((element) => element.remove());
  expect(await page.evaluate(() => window.first.isPaused())).toBe(true);
  await page.evaluate(() => document.body.append(window.element));
  await press(page, 5);
  expect(await movesOf(tag)).toEqual([3, 4, 5]);
  expect(
    await tag.evaluate((element) => [element.session === window.first, window.changes]),
  ).toEqual([true, 2]);

  await set(tag, 'seed', 'other');
  await expect(root.locator('[data-stat=moves] b')).toHaveText('0');
  expect(await movesOf(tag)).toEqual([]);
});

test('two tags show one session, and a value waits for its owner', async ({ page }) => {
  const { tag } = await open(page, PUZZLE);
  await tag.evaluate((element) => {
    const { session } = element;
    const add = (props) =>
      document.body.append(Object.assign(document.createElement('lights-puzzle'), props));
    add({ session });
    add({ value: session.getSnapshot().game });
  });
  await page.locator('[data-cell="3"]').nth(1).click();
  await page.locator('[data-cell="3"]').nth(2).click();
  await expect(page.locator('[data-stat=moves] b')).toHaveText(['1', '1', '0']);
});

test('the language is that of the nearest `lang`, and follows it', async ({ page }) => {
  const { root, tag } = await open(page, `<section lang="de-AT">${PUZZLE}</section>`);
  const hint = root.locator('[data-action=hint]');
  await expect(hint).toHaveText('Tipp');
  await expect(root).toHaveAttribute('lang', 'de-AT');
  await press(page, 3);
  await set(page.locator('section'), 'lang', 'fi');
  await expect(hint).toHaveText('Hint');
  await expect(root).toHaveAttribute('lang', 'en');
  await set(tag, 'lang', 'de_CH');
  await expect(hint).toHaveText('Tipp');
  expect(await movesOf(tag)).toEqual([3]);
});

test('a background gives the colours that it gives in React, however it is written', async ({
  page,
}) => {
  const { tag, root } = await open(page, PUZZLE);
  const setBackground = (background) =>
    tag.evaluate((element, theme) => (element.theme = theme), { background });
  for (const background of ['#fe9', 'Navy', 'rgb(250 240 230)', 'hsl(0deg 100% 20%)', 'white']) {
    await setBackground(background);
    const board = await root.evaluate(({ style }) => style.getPropertyValue('--lights-board'));
    expect(board, background).toBe(paletteFor({ background }).board);
  }
  for (const background of ['Canvas', 'oklch(0.9 0.02 90)']) {
    await setBackground(background);
    await expect(root).toHaveAttribute('data-ground', 'measured');
  }
});
