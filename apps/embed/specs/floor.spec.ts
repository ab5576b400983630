// The built scripts and styles against the oldest browsers in the root's `browserslist`.
import { expect, test } from '@playwright/test';
import DoIUse from 'doiuse/lib/DoIUse.js';
import { transform } from 'esbuild';
import { Linter } from 'eslint';
import compat from 'eslint-plugin-compat';
import { readdirSync, readFileSync } from 'node:fs';
import postcss from 'postcss';
import { stylesheets } from '../../../build/exports';
import { browsers, oldestBrowsers } from '../../../build/floor';
import { checkout, inSites, run } from '../install';

// The games use these where they exist, and play without them.
const OPTIONAL_APIS = [
  'navigator.vibrate',
  'navigator.userActivation',
  'requestIdleCallback',
  'cancelIdleCallback',
  // So does React, in the demo.
  'navigator.connection',
  'Navigation',
];
const OPTIONAL_STYLES = [
  'css-touch-action',
  'css-scrollbar',
  'css-content-visibility',
  // iOS lacks these, which only a mouse can use.
  'css-resize',
  'css3-cursors',
  'css3-cursors-grab',
];
// Safari 16.0 lacks these, and doiuse does not look for them.
const NEWER_STYLES =
  /(?:rgb|hsl|hwb|lab|lch|color)\(from |color-mix\(|light-dark\(|\dr?lh\b|:dir\(|@media[^{]*[<>]/g;
// esbuild refuses every `\p{...}`, because old browsers have older Unicode tables.
const supported = { 'regexp-unicode-property-escapes': true };

const installed = (path) => inSites('tarballs/node_modules/@lights', path);

async function faultsOfScript(code) {
  const [asItIs, forOldest] = await Promise.all(
    ['esnext', oldestBrowsers].map((target) => transform(code, { target, supported })),
  );
  const lines = new Set(forOldest.code.split('\n'));
  const rewritten = asItIs.code.split('\n').filter((line) => !lines.has(line));
  const lacking = new Linter().verify(code, {
    plugins: { compat },
    settings: {
      browsers,
      polyfills: OPTIONAL_APIS,
      lintAllEsApis: true,
      ignoreConditionalChecks: true,
    },
    rules: { 'compat/compat': 'error' },
    linterOptions: { noInlineConfig: true },
  });
  const errors = lacking.filter(({ severity }) => severity === 2);
  return [...rewritten.slice(0, 1), ...errors.map(({ message }) => message)];
}

/** What stands under `@supports` may be newer. */
async function faultsOfStyles(css) {
  const sheet = postcss.parse(css);
  sheet.walkAtRules('supports', (rule) => {
    rule.remove();
  });
  const faults = new Set(`${sheet}`.match(NEWER_STYLES));
  const onFeatureUsage = ({ feature, featureData }) => featureData.missing && faults.add(feature);
  await postcss(new DoIUse({ browsers, ignore: OPTIONAL_STYLES, onFeatureUsage })).process(sheet, {
    from: undefined,
  });
  return [...faults];
}

test('the checks know what the oldest browsers lack', async () => {
  for (const code of [
    '/(?<=a)b/.test(text)',
    'class A { static {} }',
    'new CompressionStream(format)',
  ]) {
    expect(await faultsOfScript(code), code).not.toEqual([]);
  }
  for (const css of [
    'a { color: oklch(from red l c h) }',
    'a:has(b) { top: 0 }',
    '@media (width>=30em) { a { top: 0 } }',
  ]) {
    expect(await faultsOfStyles(css), css).not.toEqual([]);
  }
});

for (const name of ['react', 'element']) {
  test(`the scripts of @lights/${name} run in the oldest browsers`, async () => {
    const files = readdirSync(installed(`${name}/dist`), { recursive: true });
    for (const file of files.filter((each) => each.endsWith('.js') && !each.startsWith('cjs'))) {
      const code = readFileSync(installed(`${name}/dist/${file}`), 'utf8');
      expect.soft(await faultsOfScript(code), file).toEqual([]);
    }
  });
}

test('the styles work in the oldest browsers', async () => {
  for (const path of stylesheets) {
    const css = readFileSync(installed(`react/dist/${path}`), 'utf8');
    expect(await faultsOfStyles(css), path).toEqual([]);
    expect(css).toContain('-webkit-user-select');
  }
});

test('the demo works in the oldest browsers', async () => {
  const dist = inSites('demo');
  await run(checkout, 'npx', 'vite', 'build', 'apps/demo', '--outDir', dist, '--emptyOutDir');
  const files = readdirSync(`${dist}/assets`);
  for (const [ending, faultsOf] of Object.entries({ js: faultsOfScript, css: faultsOfStyles })) {
    const built = files.filter((file) => file.endsWith(`.${ending}`));
    expect(built).not.toEqual([]);
    for (const file of built) {
      expect.soft(await faultsOf(readFileSync(`${dist}/assets/${file}`, 'utf8')), file).toEqual([]);
    }
  }
});
