import { expect } from '@playwright/test';
import { GAMES, GRID_GAMES, heard, layoutOf, move, picture, target, test, visit } from '../visit';

const layout = (root) => root.evaluate(layoutOf);

for (const game of GAMES) {
  for (const scene of ['shadow', 'hostile']) {
    test(`${game}: looks and plays the same in a ${scene} host`, async ({ page }) => {
      await page.emulateMedia({ reducedMotion: 'reduce' });
      const plain = await layout(await visit(page, game, 'plain'));
      const root = await visit(page, game, scene);
      await expect.poll(() => layout(root)).toEqual(plain);
      await move(root);
      await move(root, 'keyboard');
      expect(await heard(page)).toHaveLength(2);
    });
  }

  test(`${game}: plays in a right-to-left page, with arrows as drawn`, async ({ page }) => {
    const root = await visit(page, game, 'rtl');
    await move(root);
    expect(await heard(page)).toHaveLength(1);
    if (!GRID_GAMES.includes(game)) return;
    const first = root.locator('[data-cell="0"]');
    await first.press('ArrowRight');
    const focused = await root.locator(':focus').boundingBox();
    expect(focused.x).toBeGreaterThan((await first.boundingBox()).x);
  });

  test(`${game}: submits no form`, async ({ page }) => {
    const root = await visit(page, game, 'form');
    await move(root, 'keyboard');
    for (const handle of await root.locator('[aria-expanded]').all()) {
      await handle.click();
      await expect(root.locator('.lights-panel')).toBeVisible();
    }
    // Enter deals and closes Minesweeper's settings, so they are opened again for each field.
    for (const field of await root.locator('input[type=number]').all()) {
      await field.press('Enter');
      await root.locator('[aria-expanded=false][data-action=settings]').click();
      await expect(field).toBeVisible();
    }
    await root.evaluate((element) =>
      element.querySelectorAll('button').forEach((button) => button.click()),
    );
    expect(await heard(page)).toEqual([]);
  });

  test(`${game}: fits narrow block, flex, grid and at first hidden parents`, async ({ page }) => {
    await visit(page, game, 'parents');
    await page.locator('.late').evaluate((parent) => (parent.hidden = false));
    const roots = await page.locator('.lights').all();
    // The toolbar and the board measure their room a frame after they are shown.
    await expect(async () => {
      const layouts = await Promise.all(roots.map(layout));
      expect(layouts).toEqual(Array(5).fill(layouts[0]));
    }).toPass();
    const widths = await roots[0].evaluate((root) => [root.offsetWidth, root.scrollWidth]);
    expect(widths).toEqual([280, 280]);
  });

  test(`${game}: gets its tokens and style under the policy`, async ({ page, complaints }) => {
    const root = await visit(page, game, 'tokens');
    await expect(root).toHaveCSS('background-color', 'rgb(1, 2, 3)');
    await expect(root).toHaveCSS('max-width', '333px');
    // The site's own `style` is in the server's HTML, where the policy reports it.
    expect(complaints.splice(0).filter((text) => !/style/.test(text))).toEqual([]);
  });
}

for (const game of GRID_GAMES) {
  test(`${game}: takes the right cell after the page shifts`, async ({ page }) => {
    const root = await visit(page, game, 'plain');
    await move(root);
    const expected = [await heard(page), await picture(root)];
    await visit(page, game, 'plain');
    await (await target(root)).hover();
    await page.evaluate(() => (document.body.style.cssText = 'padding: 57px 91px; width: 333px'));
    await move(root);
    expect([await heard(page), await picture(root)]).toEqual(expected);
  });
}
