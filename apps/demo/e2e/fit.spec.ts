import { SECTIONS } from '../src/shell/sections';
import { expect, test } from './site';

test('no page scrolls sideways on a phone, and no button overflows', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  for (const route of [...Object.values(SECTIONS).map(({ route }) => route), '/craps/chips']) {
    await page.goto('about:blank');
    await page.goto(`#${route}`);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await expect(page.getByText(/^(Loading|Solving|Counting)…/)).toHaveCount(0);
    const tooWide = await page.evaluate(() =>
      [document.documentElement, ...document.querySelectorAll('.lights-button')]
        .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)
        .map(({ tagName, textContent }) => `${tagName} ${textContent.slice(0, 20)}`),
    );
    expect.soft(tooWide, route).toEqual([]);
  }
});
