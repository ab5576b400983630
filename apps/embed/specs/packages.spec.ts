import { expect, test } from '@playwright/test';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { allExamples } from '../../../build/examples';
import { stylesheets } from '../../../build/exports';
import { checkout, inSites as site, makeSite, pinned, run, tarball } from '../install';

for (const [name, profile] of Object.entries({
  core: 'strict',
  react: 'strict',
  element: 'esm-only',
})) {
  test(`@lights/${name} passes publint and Are the Types Wrong`, async () => {
    expect(await run(checkout, 'npx', 'publint', '--strict', tarball(name))).toContain('All good');
    const options = ['--profile', profile, '--exclude-entrypoints', ...stylesheets];
    expect(await run(checkout, 'npx', 'attw', tarball(name), ...options)).toContain('(ESM)');
  });
}

test('the stylesheets are ASCII, so that a page in any encoding shows their signs', () => {
  const css = stylesheets
    .map((path) => readFileSync(site(`tarballs/node_modules/@lights/react/dist/${path}`), 'utf8'))
    .join('');
  expect(css).toContain('content:"\\d7 "');
  expect(css.match(/\P{ASCII}/gu)).toBeNull();
});

for (const major of [29, 30]) {
  test(`Jest ${major} renders the games with no set-up`, async () => {
    const jest = [`jest@${major}`, `jest-environment-jsdom@${major}`];
    const react = pinned('react', 'react-dom', '@testing-library/react', '@testing-library/dom');
    await makeSite(`jest${major}`, 'jest', [tarball('react'), ...jest, ...react]);
    const report = await run(site(`jest${major}`), 'npx', 'jest', '--json');
    expect(JSON.parse(report)).toMatchObject({ numPassedTests: 8, numFailedTests: 0 });
  });
}

const TAGS = {
  'lights-puzzle': '',
  'lights-minesweeper': '/mines',
  'lights-chain': '/chain',
  'lights-dice': '/dice',
  'lights-craps': '/craps',
  'lights-tiles': '/tiles',
};

test('every option and shared prop is an attribute, and has a type without React', async () => {
  const manifest = site('vue/node_modules/@lights/element/dist/custom-elements.json');
  const { declarations } = JSON.parse(readFileSync(manifest, 'utf8')).modules[0];
  expect(declarations.map(({ tagName }) => tagName)).toEqual(Object.keys(TAGS));
  const shared = ['value', 'storageKey', 'readOnly', 'theme', 'colors', 'hide', 'labels', 'locale'];
  const lines = ["import '@lights/element';"];
  for (const { tagName, attributes, members } of declarations) {
    const { rules } = await import(
      site(`tarballs/node_modules/@lights/core/dist${TAGS[tagName]}/index.js`)
    );
    expect(attributes.map(({ fieldName }) => fieldName)).toEqual(
      expect.arrayContaining([...rules.optionNames, ...shared]),
    );
    lines.push(
      ...members.map(({ name }) => `document.createElement('${tagName}').${name} = undefined;`),
    );
  }
  lines.push(`
    const puzzle = document.createElement('lights-puzzle');
    puzzle.addEventListener('lights-win', ({ detail }) => puzzle.session?.play(detail.game.cells[0]));
    // @ts-expect-error
    puzzle.theme = 'pink';
    // @ts-expect-error
    puzzle.session?.play('roll');`);
  writeFileSync(site('vue/types.ts'), lines.join('\n'));
  await run(site('vue'), 'npx', 'tsc', 'types.ts', '--strict', '--noEmit', '--module', 'nodenext');
});

test('a server can import the tags, also from a git install', async () => {
  const script = `await import('@lights/react/element');
    console.log((await import('@lights/react/locales/de')).default.lang);`;
  expect(await run(site('git'), 'node', '--input-type=module', '-e', script)).toBe('de\n');
});

for (const [folder, entry] of [
  ['tarballs', '@lights/core'],
  ['tarballs', '@lights/react/core'],
  ['git', '@lights/react/core'],
]) {
  test(`from ${folder}, Node imports every engine under ${entry}`, async () => {
    const script = `
      const { begin, restore, save } = await import('${entry}/timeline');
      for (const game of ['', '/mines', '/chain', '/dice', '/craps', '/tiles']) {
        const { create, decode, encode, rules } = await import('${entry}' + game);
        console.log(restore(rules, save(begin(decode(encode(create()))))).game.kind);
      }`;
    const kinds = await run(site(folder), 'node', '--input-type=module', '-e', script);
    expect(kinds).toBe('toggle\nmines\nchain\ndice\ncraps\ntiles\n');
  });
}

test('every example in the docs and the doc comments compiles and runs', async () => {
  const folder = site('tarballs', 'examples');
  mkdirSync(folder, { recursive: true });
  const files = allExamples();
  for (const [file, code] of files) writeFileSync(join(folder, file), code);
  expect(files.length).toBeGreaterThan(15);
  const compilerOptions = {
    strict: true,
    noEmit: true,
    jsx: 'react-jsx',
    target: 'es2022',
    module: 'preserve',
    types: ['vite/client'],
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  await run(folder, 'npx', 'tsc', '-p', '.');
  // Redux Toolkit's own declarations do not pass under this option.
  await run(folder, 'npx', 'tsc', '-p', '.', '--exactOptionalPropertyTypes', '--skipLibCheck');
  expect(await run(site('tarballs'), 'node', 'examples.js')).toContain(
    `ran ${files.length} examples`,
  );
});
