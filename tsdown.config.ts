import { bundle } from 'lightningcss';
import { copyFileSync, writeFileSync } from 'node:fs';
import { defineConfig, type UserConfig } from 'tsdown';

const core = ['index.ts', 'timeline.ts', '*/index.ts'].map((file) => `packages/core/src/${file}`);

const common: UserConfig = {
  platform: 'neutral',
  target: 'es2022',
  report: false,
  // Inlining a constant leaves an empty import behind, of which esbuild warns.
  inputOptions: { optimization: { inlineConst: false } },
};

// One file a module, so that a site's bundler can leave out whole games and split off the rest.
const modules: UserConfig = { ...common, unbundle: true, dts: true };

// The core is built into the React package: its name is in no registry, and a git install gives
// one package.
export default defineConfig([
  { ...modules, entry: core, root: 'packages/core/src', outDir: 'packages/core/dist' },
  {
    ...modules,
    entry: ['packages/react/src/index.ts', 'packages/react/src/*/worker.ts', ...core],
    root: 'packages',
    outDir: 'packages/react/dist',
    onSuccess() {
      const { code } = bundle({ filename: 'packages/react/src/styles.css', minify: true });
      writeFileSync('packages/react/dist/styles.css', code);
      for (const name of ['core', 'react'])
        copyFileSync('LICENSE', `packages/${name}/dist/LICENSE`);
    },
  },
]);
