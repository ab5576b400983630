// Builds the tags: the React components on Preact, in a folder that needs nothing else.
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Rolldown, UserConfig } from 'tsdown';
import { TAGS, type Kind } from '../packages/element/src/tags.ts';
import { manifestOf, typesOf } from './describe.ts';
import { languages } from './exports.ts';
import { readProps, type PropsByGame } from './props.ts';
import { stylesOfTag } from './styles.ts';

const DIST = 'packages/element/dist';

const pathTo = (file: string): string => JSON.stringify(resolve('packages', file));

/** Makes the modules that `built.d.ts` declares. */
function builtModules(games: PropsByGame): Rolldown.Plugin {
  async function sourceOf(name: string): Promise<string> {
    if (name === 'games') {
      const tags = Object.entries(games).map(([kind, props]) => {
        const table = props.map(({ name, kinds, words }) => [name, { kinds, words }]);
        return `{
          name: '${TAGS[kind as Kind]}',
          props: ${JSON.stringify(Object.fromEntries(table))},
          load: () => import(${pathTo(`element/src/games/${kind}.ts`)}),
        }`;
      });
      return `[${tags.join()}]`;
    }
    if (name === 'locales') {
      const loads = languages
        .filter((lang) => lang !== 'en')
        .map((lang) => `${lang}: () => import(${pathTo(`react/src/locales/${lang}.ts`)})`);
      return `{${loads.join()}}`;
    }
    return JSON.stringify(await stylesOfTag(name.replace('styles/', '') as Kind));
  }

  return {
    name: 'built-modules',
    resolveId: { filter: { id: /^lights:/ }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: /^\0lights:/ },
      handler: async (id) => `export default ${await sourceOf(id.split(':')[1])};`,
    },
  };
}

/** Each game's `worker.js` gets a name of its own, and may be on another origin than the page. */
const workersFromAnywhere: Rolldown.Plugin = {
  name: 'workers-from-anywhere',
  transform: {
    filter: { code: 'new Worker(new URL(' },
    handler(code, id) {
      const start = `startWorker(new URL('./${id.split(/[\\/]/).at(-2)}-worker.js'`;
      const changed = code.replace(/new Worker\(new URL\(.\.\/worker\.js./g, start);
      return `import { startWorker } from ${pathTo('element/src/startWorker.ts')};${changed}`;
    },
  },
};

const dealersLater: Rolldown.Plugin = {
  name: 'dealers-later',
  resolveId: {
    filter: { id: /^\.\/deal\/(par|unique)$/ },
    handler: (_id, importer) =>
      importer === resolve('packages/core/src/toggle/create.ts')
        ? resolve('packages/element/src/games/laterDealers.ts')
        : undefined,
  },
};

export function elementBuilds(common: UserConfig): UserConfig[] {
  rmSync(DIST, { recursive: true, force: true });
  const games = readProps();
  const standalone: UserConfig = {
    ...common,
    platform: 'browser',
    outDir: DIST,
    clean: false,
    dts: false,
    minify: true,
    deps: { alwaysBundle: [/./], onlyBundle: false },
  };
  // Each is one file, which a site's bundler can copy as it is.
  const workers = readdirSync('packages/react/src')
    .filter((folder) => existsSync(`packages/react/src/${folder}/worker.ts`))
    .map((folder) => ({
      ...standalone,
      entry: { [`${folder}-worker`]: `packages/react/src/${folder}/worker.ts` },
    }));
  return [
    ...workers,
    {
      ...standalone,
      entry: 'packages/element/src/lights.ts',
      alias: { 'react/jsx-runtime': 'preact/jsx-runtime', react: 'preact/compat' },
      plugins: [builtModules(games), workersFromAnywhere, dealersLater],
      // No other file imports `lights.js`, so a page may add a query to its address.
      inputOptions: { preserveEntrySignatures: 'strict' },
      // What most games use comes as one file, which compresses better than many.
      outputOptions: { codeSplitting: { groups: [{ name: 'shared', minShareCount: 5 }] } },
      onSuccess() {
        writeFileSync(`${DIST}/lights.d.ts`, typesOf(games));
        writeFileSync(`${DIST}/custom-elements.json`, JSON.stringify(manifestOf(games), null, 2));
      },
    },
  ];
}
