// Bundles the guide's script and styles, with each live example as a part that loads on its page.
import tailwind from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin } from 'vite';
import { sources } from '../../../.ci/sources.ts';
import { oldestBrowsers } from '../../../build/floor.ts';
import { allLiveExamples } from './live.ts';

const root = join(import.meta.dirname, 'browser');

/** Serves modules that are in no file, by their paths. */
const inMemory = (files: Map<string, string>): Plugin => ({
  name: 'lights:examples',
  enforce: 'pre',
  resolveId: (id) => (files.has(id) ? join(root, id.replace('virtual:', '')) : undefined),
  load: (path) => files.get(`virtual:${path.slice(root.length + 1)}`),
});

export async function writeAssets(site: string): Promise<void> {
  const examples = allLiveExamples();
  const loaders = examples.map(
    ({ id, component }) => `'${id}': async () => (await import('virtual:${id}.tsx')).${component}`,
  );
  const highlights = readFileSync(join(site, 'assets/highlight.css'), 'utf8');
  const files = new Map([
    ['virtual:examples', `export default { ${loaders.join()} };`],
    ['virtual:highlight.css', `@layer reset { ${highlights} }`],
    ...examples.map(({ id, code }): [string, string] => [
      `virtual:${id}.tsx`,
      // The site may be in any folder of its host.
      code.replaceAll('/scenes/', 'assets/scenes/'),
    ]),
  ]);
  await build({
    root,
    base: './',
    logLevel: 'warn',
    publicDir: join(import.meta.dirname, '../../demo/public'),
    resolve: { alias: sources },
    plugins: [inMemory(files), react(), tailwind()],
    build: {
      target: oldestBrowsers,
      // It replaces the files of TypeDoc's own look.
      outDir: join(site, 'assets'),
      emptyOutDir: true,
      assetsDir: '',
      rolldownOptions: {
        input: { guide: join(root, 'main.ts') },
        output: { entryFileNames: '[name].js', assetFileNames: '[name][extname]' },
      },
    },
  });
}
