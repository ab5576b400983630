import { writeFileSync } from 'node:fs';
import { defineConfig, type UserConfig } from 'tsdown';
import { stylesheet } from './.ci/sources.ts';

const core = ['index.ts', 'timeline.ts', '*/index.ts'].map((file) => `packages/core/src/${file}`);

// One file a module, so that a site's bundler can leave out whole games and split off the solvers.
const common: UserConfig = { unbundle: true, platform: 'neutral', dts: true, report: false };

export default defineConfig([
  { ...common, entry: core, root: 'packages/core/src', outDir: 'packages/core/dist' },
  {
    // The core is built in: its name is in no registry, and a git install gives one package.
    ...common,
    entry: ['packages/react/src/index.ts', 'packages/react/src/*/worker.ts', ...core],
    root: 'packages',
    outDir: 'packages/react/dist',
    onSuccess: () => writeFileSync('packages/react/dist/styles.css', stylesheet()),
  },
]);
