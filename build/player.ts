// Bundles what Make a puzzle puts into its one HTML file, for the dev server and the build alike.
import { build, type BuildOptions, type Plugin as EsbuildPlugin } from 'esbuild';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { oldestBrowsers } from './floor.ts';

const ID = 'lights:player';
const ROOT = join(import.meta.dirname, '..');
const NEW_WORKER = /new Worker\(new URL\(.*?\}\)/;

/** A page from `file://` can import nothing, so each bundle is one classic script. */
async function bundle(entry: string, more?: BuildOptions): Promise<Record<string, string>> {
  const { outputFiles = [] } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    outdir: 'unwritten',
    write: false,
    bundle: true,
    format: 'iife',
    minify: true,
    target: oldestBrowsers,
    define: { 'import.meta.url': 'undefined' },
    ...more,
  });
  return Object.fromEntries(outputFiles.map(({ path, text }) => [path.split('.').at(-1), text]));
}

const inOneFile: EsbuildPlugin = {
  name: 'in-one-file',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^#host$/ }, () => ({
      path: join(ROOT, 'packages/react/src/host/browser.ts'),
    }));
    onLoad({ filter: /react.src.toggle.solver\.ts$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      if (!NEW_WORKER.test(source)) throw new Error(`${path} starts no worker`);
      const { js } = await bundle('packages/react/src/toggle/worker.ts');
      const blob = `new Blob([${JSON.stringify(js)}], { type: 'text/javascript' })`;
      const started = source.replace(NEW_WORKER, () => 'new Worker(workerAddress)');
      const contents = `const workerAddress = URL.createObjectURL(${blob});\n${started}`;
      return { contents, loader: 'ts' };
    });
  },
};

/** Makes the module that `apps/demo/src/make/player/built.d.ts` declares. */
export function player(): Plugin {
  return {
    name: ID,
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    async load(id) {
      if (id !== `\0${ID}`) return undefined;
      const { js, css } = await bundle('apps/demo/src/make/player/main.tsx', {
        jsx: 'automatic',
        alias: {
          react: 'preact/compat',
          'react-dom/client': 'preact/compat/client',
          '@lights/react/styles': './packages/react/src/styles',
        },
        plugins: [inOneFile],
      });
      return `export default ${JSON.stringify({ script: js, styles: css })};`;
    },
  };
}
