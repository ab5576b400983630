import { expect, test } from '@playwright/test';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkout, run } from '../install';

const site = (...path) => join(process.env.LIGHTS_SITES, ...path);

for (const name of ['core', 'react']) {
  test(`@lights/${name} passes publint and Are the Types Wrong`, () => {
    const file = readdirSync(site()).find((file) => file.startsWith(`lights-${name}-`));
    expect(run(checkout, 'npx', 'publint', '--strict', site(file))).toContain('All good');
    const options = ['--profile', 'esm-only', '--exclude-entrypoints', 'styles.css'];
    expect(run(checkout, 'npx', 'attw', site(file), ...options)).toContain('(ESM)');
  });
}

for (const [folder, entry] of [
  ['tarballs', '@lights/core'],
  ['tarballs', '@lights/react/core'],
  ['git', '@lights/react/core'],
]) {
  test(`from ${folder}, Node imports every engine under ${entry}`, () => {
    const script = `
      const { begin, restore, save } = await import('${entry}/timeline');
      for (const game of ['', '/mines', '/chain', '/dice', '/craps', '/tiles']) {
        const { create, decode, encode, rules } = await import('${entry}' + game);
        console.log(restore(rules, save(begin(decode(encode(create()))))).game.kind);
      }`;
    const kinds = run(site(folder), 'node', '--input-type=module', '-e', script);
    expect(kinds).toBe('toggle\nmines\nchain\ndice\ncraps\ntiles\n');
  });
}

test('every example in the docs compiles and runs', () => {
  const pages = [
    ...['.', 'packages/core', 'packages/react'].map((folder) => `${folder}/README.md`),
    ...readdirSync(join(checkout, 'docs')).map((file) => `docs/${file}`),
  ].filter((page) => page.endsWith('.md'));
  const folder = site('tarballs', 'examples');
  mkdirSync(folder, { recursive: true });
  const files = pages.flatMap((page) =>
    [...readFileSync(join(checkout, page), 'utf8').matchAll(/^```tsx?\n(.*?)^```/gms)].map(
      ([, code], index) => {
        const file = `${page.replace(/\W+/g, '_')}_${index}.tsx`;
        writeFileSync(join(folder, file), code);
        return file;
      },
    ),
  );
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
  run(folder, 'npx', 'tsc', '-p', '.');
  expect(run(site('tarballs'), 'node', 'examples.js')).toContain(`ran ${files.length} examples`);
});
