import * as chain from '@lights/core/chain';
import {
  board,
  button,
  expect,
  heading,
  link,
  pressTwice,
  stat,
  statesOf,
  test,
  upload,
  win,
} from './site';

test.use({ viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true });

test('a board that is changed from further down comes into view', async ({ page }) => {
  const expectBoardInView = () => expect(board(page)).toBeInViewport({ ratio: 0.99 });
  await page.goto('#/play/classic');
  await page.getByRole('radio', { name: 'Hard' }).tap();
  await expect(stat(page, 'par')).toHaveText('11');
  await expectBoardInView();

  await page.goto('#/chain');
  await button(page, 'Deal this board').tap();
  await expectBoardInView();
  await page.getByLabel('Load XML').scrollIntoViewIfNeeded();
  await upload(page, 'Load XML', chain.toXml(chain.create({ rows: 3, cols: 3, seed: 1 })));
  await expectBoardInView();
});

test('a double tap on Try afresh presses no light, and on Next level skips none', async ({
  page,
}) => {
  await page.goto('#/campaign/1');
  const start = await statesOf(page);
  await win(page);
  await button(page, 'Try afresh').evaluate((each) => each.scrollIntoView({ block: 'center' }));
  await pressTwice(button(page, 'Try afresh'), 'finger');
  await expect(board(page)).toBeInViewport({ ratio: 0.99 });
  expect(await statesOf(page)).toEqual(start);
  await pressTwice(link(page, 'Next level'), 'finger');
  await expect(heading(page, 'Level 2')).toBeVisible();
  await pressTwice(link(page, 'Skip this level'), 'mouse');
  await expect(heading(page, 'Level 3')).toBeVisible();
});
