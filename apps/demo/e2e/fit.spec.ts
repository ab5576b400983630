import { isSettled, PHONE, ROUTES, tooWide } from './fit';
import { SCREENS } from './screens';
import { expect, test } from './site';

test('no page scrolls sideways on a phone, and no button overflows', async ({ page }) => {
  await page.setViewportSize(PHONE);
  for (const route of ROUTES) {
    await page.goto('about:blank');
    await page.goto(`#${route}`);
    await expect.poll(() => page.evaluate(isSettled)).toBe(true);
    for (const { width, height } of SCREENS.filter(
      (screen) => screen.width <= 375 || screen.height < 360,
    )) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => page.evaluate(tooWide), `${route} at ${width}`).toEqual([]);
    }
  }
});
