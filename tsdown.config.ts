import {
  copyFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { defineConfig, type UserConfig } from 'tsdown';
import { elementBuilds } from './build/element.ts';
import { core, languages, react, writeExports } from './build/exports.ts';
import { oldestBrowsers } from './build/floor.ts';
import { writeStyles } from './build/styles.ts';

const common: UserConfig = {
  platform: 'neutral',
  target: oldestBrowsers,
  report: false,
  clean: false,
  checks: { pluginTimings: false },
  // Inlining a constant leaves an empty import behind, of which esbuild warns.
  inputOptions: { optimization: { inlineConst: false } },
};

function copyTypes(from: string, to: string): void {
  const filter = (path: string): boolean =>
    path.endsWith('.d.ts') || (statSync(path).isDirectory() && !path.endsWith('cjs'));
  for (const name of readdirSync(from)) {
    cpSync(`${from}/${name}`, `${to}/${name}`, { recursive: true, filter });
  }
}

/** A package as ES modules, and again as CommonJS for Jest. */
function buildsOf(name: string, root: string, files: string[], more: () => unknown): UserConfig[] {
  const dist = `packages/${name}/dist`;
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(`${dist}/cjs`, { recursive: true });
  writeFileSync(`${dist}/cjs/package.json`, '{ "type": "commonjs" }\n');
  // One file a module, so that a site's bundler can leave out whole games and split off the rest.
  const modules = {
    ...common,
    root,
    unbundle: true,
    entry: files.map((file) => `${root}/${file}.ts`),
  };
  return [
    {
      ...modules,
      outDir: dist,
      dts: true,
      // The site's own tools choose its file.
      deps: { neverBundle: ['#host'] },
      async onSuccess() {
        copyTypes(dist, `${dist}/cjs`);
        copyFileSync('LICENSE', `${dist}/LICENSE`);
        await more();
      },
    },
    {
      ...modules,
      outDir: `${dist}/cjs`,
      format: 'cjs',
      dts: false,
      unbundle: false,
      cjsDefault: false,
      outExtensions: () => ({ js: '.js' }),
      // Jest can neither `require` these ES modules nor run an `import()`.
      deps: { alwaysBundle: [/^(?!react($|\/))/], onlyBundle: false },
      outputOptions: { dynamicImportInCjs: false },
      // With no address, a worker does not start, and the page does its work.
      define: { 'import.meta.url': 'undefined' },
    },
  ];
}

writeExports();

const reactFiles = Object.values(react).flatMap((file) =>
  file.includes('*') ? languages.map((lang) => file.replace('*', lang)) : file,
);

export default defineConfig([
  ...elementBuilds(common),
  ...buildsOf('core', 'packages/core/src', Object.values(core), () => {
    copyTypes('packages/core/dist', 'packages/element/dist/core');
    copyFileSync('LICENSE', 'packages/element/dist/LICENSE');
  }),
  // The core is built into the React package: its name is in no registry, and a git install gives
  // one package.
  ...buildsOf('react', 'packages', [...reactFiles, 'react/src/*/worker', 'react/src/host/*'], () =>
    writeStyles('packages/react/dist'),
  ),
]);
