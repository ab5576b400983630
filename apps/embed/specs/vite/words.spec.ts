import { expect } from '@playwright/test';
import { join } from 'node:path';
import ts from 'typescript';
import { GAMES, GRID_GAMES, move, test, visit } from '../visit';

/** Each label that the packed types name, and what kind of value it is. */
function labelsOf(game) {
  const dist = join(process.env.LIGHTS_SITES, 'tarballs/node_modules/@lights/react/dist');
  const file = join(dist, 'react/src/index.d.ts');
  const program = ts.createProgram([file], { moduleResolution: ts.ModuleResolutionKind.Bundler });
  const checker = program.getTypeChecker();
  const exported = checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
    .find(({ name }) => name.toLowerCase() === `${game}labels`);
  return checker
    .getDeclaredTypeOfSymbol(checker.getAliasedSymbol(exported))
    .getProperties()
    .map((label) => {
      const type = checker.getTypeOfSymbol(label).getNonNullableType();
      return [
        label.name,
        type.getCallSignatures().length ? 'function' : checker.isArrayType(type) ? 'list' : 'text',
      ];
    });
}

const wordsIn = (root) =>
  root.evaluate((element) =>
    [element.textContent]
      .concat(
        [...element.querySelectorAll('*')].flatMap((part) =>
          ['aria-label', 'aria-description', 'title', 'alt'].map((name) => part.getAttribute(name)),
        ),
      )
      .join(' ')
      .match(/[a-z]+/gi),
  );

for (const game of GAMES) {
  test(`${game}: every string can be replaced`, async ({ page }) => {
    const root = await visit(page, game, 'changing');
    await page.evaluate(
      ([labels, game]) =>
        window.setProps({
          labels: Object.fromEntries(
            labels.map(([name, kind]) => [
              name,
              { function: () => '§', list: ['§'], text: '§' }[kind],
            ]),
          ),
          ...{ toggle: { remarks: false }, craps: { chips: 100 } }[game],
        }),
      [labelsOf(game), game],
    );
    await expect.poll(() => wordsIn(root)).toBeNull();
    await move(root);
    expect(await wordsIn(root)).toBeNull();
    for (const handle of await root.locator('[aria-expanded]').all()) {
      await handle.click();
      await expect(root.locator('.lights-panel')).toBeVisible();
    }
    if (GRID_GAMES.includes(game)) {
      await root.locator('[data-action=hint]').click();
      await expect(root.locator('[data-hint]').first()).toBeVisible();
    }
    expect(await wordsIn(root)).toBeNull();
  });

  test(`${game}: a user's colour, image and label stay data`, async ({ page, complaints }) => {
    const paths = [];
    page.on('request', (request) => paths.push(new URL(request.url()).pathname));
    const root = await visit(page, game, 'injected');
    await move(root);
    await page.screenshot();
    await expect(root).toContainText('<img src=/leak>');
    expect(paths.filter((path) => path.includes('leak'))).toEqual([]);
    // The colours are in the server's HTML, where the policy reports them.
    expect(complaints.splice(0).filter((text) => !/style|not one CSS value/.test(text))).toEqual(
      [],
    );
  });
}
