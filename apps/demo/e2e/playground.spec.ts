import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import ts from 'typescript';
import { board, copy, expect, game, test, upload } from './site';

const ROOT = join(import.meta.dirname, '../../..');

function typeErrors(files) {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  const program = ts.createProgram(files, options);
  return files
    .flatMap((file) => ts.getPreEmitDiagnostics(program, program.getSourceFile(file)))
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'));
}

test('the preview takes a theme, colours and images, and each game’s JSX type-checks', async ({
  page,
  browserName,
}, info) => {
  test.skip(browserName !== 'chromium', 'Only Chromium lets a test read the clipboard');
  await page.goto('#/playground');
  await page.getByRole('radio', { name: 'Ocean' }).check();
  await expect(game(page)).toHaveAttribute('data-lights-theme', 'ocean');
  const [off, on] = [0, 1].map((state) => board(page).locator(`[data-state="${state}"]`).first());

  await page.getByLabel('Colour for On', { exact: true }).fill('rgb(1 2 3)');
  await expect(on).toHaveCSS('background-color', 'rgb(1, 2, 3)');
  await page.getByLabel('Colour for Off', { exact: true }).fill('red"; display: none; }');
  await page.getByLabel('Image URL for Off').fill('icon.svg?"a") {b}\\');
  await page.keyboard.press('Enter');
  await expect(off).toHaveCSS('background-image', /icon\.svg\?%22a%22\)/);
  await expect(off).toBeVisible();

  await upload(page, 'File for On', 'not a picture', 'image/png');
  await expect(page.getByRole('alert')).toContainText('not an image');
  await upload(
    page,
    'File for On',
    await readFile(join(ROOT, 'apps/demo/public/icon-192.png')),
    'image/png',
  );
  await expect(on).toHaveCSS('background-image', /^url\("data:image/);
  await page.getByLabel('Toolbar').uncheck();
  await page.reload();

  const picker = page.getByLabel('Game', { exact: true });
  await expect(picker).toBeVisible();
  const files = [];
  for (const name of await picker.getByRole('option').allTextContents()) {
    await picker.selectOption(name);
    files.push(info.outputPath(`${name}.tsx`));
    await writeFile(files.at(-1), await copy(page, 'Copy the JSX'));
    await picker.focus();
  }
  expect(await readFile(files[0], 'utf8')).toMatch(
    /theme="ocean".*rgb\(1 2 3\).*data:image.*"toolbar"/s,
  );
  expect(files).toHaveLength(6);
  expect(typeErrors(files)).toEqual([]);
});

test('on a phone no game’s page scrolls sideways, whatever is in its code', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 800 });
  await page.goto('#/playground');
  await page.getByLabel('Image URL for Off').fill(`icon.svg?${'long'.repeat(60)}`);
  await page.keyboard.press('Enter');
  await page.getByLabel('Language').selectOption('Deutsch');
  await expect(game(page)).toHaveAttribute('lang', 'de');
  const picker = page.getByLabel('Game', { exact: true });
  for (const name of await picker.getByRole('option').allTextContents()) {
    await picker.selectOption(name);
    expect(
      await page.evaluate(() => document.documentElement.scrollWidth),
      name,
    ).toBeLessThanOrEqual(360);
  }
});

test('the preview has the width and the font that its code gives on a bare page', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 900 });
  await page.goto('#/playground');
  await expect(game(page)).toHaveCSS('width', '416px');
  await expect(game(page)).toHaveCSS('font-family', 'system-ui, sans-serif');
});
