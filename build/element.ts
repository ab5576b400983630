// Builds the tags: the React components on Preact, in a folder that needs nothing else.
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Rolldown, UserConfig } from 'tsdown';
import { TAGS, type Kind } from '../packages/element/src/tags.ts';
import { manifestOf, typesOf } from './describe.ts';
import { localesOf, stringsModule } from './locales.ts';
import { readProps, type PropsByGame } from './props.ts';
import { stylesOfTag } from './styles.ts';

const DIST = 'packages/element/dist';

const pathTo = (file: string): string => JSON.stringify(resolve('packages', file));

/** Makes the modules that `built.d.ts` declares. */
function builtModules(games: PropsByGame): Rolldown.Plugin {
  async function sourceOf(name: string): Promise<string> {
    const [folder, file] = name.split('/');
    if (folder === 'strings') return stringsModule(file);
    if (name === 'games') {
      const tags = Object.entries(games).map(([kind, props]) => {
        const table = props.map(({ name, kinds, words }) => [name, { kinds, words }]);
        return `{
          name: '${TAGS[kind as Kind]}',
          kind: '${kind}',
          locales: ${localesOf(kind as Kind)},
          props: ${JSON.stringify(Object.fromEntries(table))},
          load: () => import(${pathTo(`element/src/games/${kind}.ts`)}),
        }`;
      });
      return `export default [${tags.join()}];`;
    }
    const css = stylesOfTag(file as Kind);
    return `export default ${JSON.stringify(css)};`;
  }

  return {
    name: 'built-modules',
    resolveId: { filter: { id: /^lights:/ }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: /^\0lights:/ },
      handler: (id) => sourceOf(id.split(':')[1]),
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

/** An alias would lose to the `paths` of tsconfig, which serve tools that run in Node. */
const inBrowser: Rolldown.Plugin = {
  name: 'in-browser',
  resolveId: {
    filter: { id: /^#host$/ },
    handler: () => resolve('packages/react/src/host/browser.ts'),
  },
};

/** What is fetched together comes as one file, with all that it imports: that compresses better. */
const GROUPS = [
  {
    name: 'shared',
    test: /element.src.(define|startWorker)\.ts|lights:games|react.src.(game.(defineView|defineHook|useAid)|board.(Board|position|withLook)|frame.Later|solving.runner)|core.src.base.(options|checkedGrid|mechanics|random)\.ts/,
  },
  // Not the game's entry, which a retry fetches under another address: later parts import from this.
  {
    name: 'puzzle',
    test: /react.src.toggle.TogglePuzzle|lights:styles.toggle/,
  },
];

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
      alias: {
        'react/jsx-runtime': 'preact/jsx-runtime',
        react: 'preact/compat',
      },
      plugins: [builtModules(games), workersFromAnywhere, inBrowser],
      // No other file imports `lights.js`, so a page may add a query to its address.
      inputOptions: { preserveEntrySignatures: 'strict' },
      outputOptions: {
        codeSplitting: { groups: GROUPS },
        // Every page fetches the list of these files, and hashes do not compress.
        chunkFileNames: ({ facadeModuleId }) =>
          facadeModuleId?.includes('lights:strings/') ? '[name].js' : '[name]-[hash].js',
      },
      onSuccess() {
        writeFileSync(`${DIST}/lights.d.ts`, typesOf(games));
        writeFileSync(`${DIST}/custom-elements.json`, JSON.stringify(manifestOf(games), null, 2));
      },
    },
  ];
}
