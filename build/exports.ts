// The one list of what the packages export. Each build writes it into their package.json files.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

const CORE = 'packages/core/src';
const STYLES = 'packages/react/src/styles';
const LOCALES = 'packages/react/src/locales';

/** The source of each public module, without its extension, by the path that a site imports. */
type Entries = Record<string, string>;

// The toggle puzzle is the core's main entry.
const coreFolders = readdirSync(CORE).filter(
  (folder) => folder !== 'toggle' && existsSync(`${CORE}/${folder}/index.ts`),
);

export const languages = readdirSync(LOCALES).flatMap(
  (file) => /^([a-z]{2})\.ts$/.exec(file)?.slice(1) ?? [],
);

export const stylesheets = [
  'styles.css',
  ...readdirSync(STYLES).flatMap((file) => (file.endsWith('.css') ? `styles/${file}` : [])),
];

const coreEntries = (name: string, folder: string): Entries => ({
  [name]: `${folder}index`,
  [`${name}/timeline`]: `${folder}timeline`,
  ...Object.fromEntries(coreFolders.map((each) => [`${name}/${each}`, `${folder}${each}/index`])),
});

export const core = coreEntries('.', '');

export const react: Entries = {
  '.': 'react/src/index',
  './internal': 'react/src/internal',
  './locales/*': 'react/src/locales/*',
  ...coreEntries('./core', 'core/src/'),
};

const mapValues = (entries: Entries, map: (file: string) => unknown): object =>
  Object.fromEntries(Object.entries(entries).map(([path, file]) => [path, map(file)]));

/** Bundlers take `module` even for a `require`, and so always get the workers. */
function fieldsFor(entries: Entries, dist: string, more: object = {}): object {
  const { '.': main, ...others } = entries;
  const modules = mapValues(entries, (file) => ({
    module: `${dist}/${file}.js`,
    require: `${dist}/cjs/${file}.js`,
    default: `${dist}/${file}.js`,
  }));
  // For TypeScript where it does not read `exports`, as under ts-jest.
  const types = Object.entries(others).map(([path, file]) => [
    path.slice('./'.length),
    [`${dist}/cjs/${file}.d.ts`],
  ]);
  return {
    main: `${dist}/cjs/${main}.js`,
    typesVersions: { '*': Object.fromEntries(types) },
    exports: { ...modules, ...more, './package.json': './package.json' },
  };
}

/** Only Jest asks for a browser's `require`, and it cannot read CSS. */
const stylesIn = (dist: string): object =>
  Object.fromEntries(
    stylesheets.map((path) => [
      `./${path}`,
      {
        style: `${dist}/${path}`,
        module: `${dist}/${path}`,
        browser: { require: `${dist}/cjs/styles.js` },
        default: `${dist}/${path}`,
      },
    ]),
  );

/** A server and a site's tests have at once what a page fetches later. */
const hostIn = (dist: string): object => ({
  imports: {
    '#host': {
      browser: `${dist}/react/src/host/browser.js`,
      default: `${dist}/react/src/host/elsewhere.js`,
    },
  },
});

function update(folder: string, fields: object): void {
  const path = `${folder}/package.json`;
  const before = JSON.parse(readFileSync(path, 'utf8')) as object;
  const after = { ...before, ...fields };
  if (JSON.stringify(after) === JSON.stringify(before)) return;
  writeFileSync(path, `${JSON.stringify(after, null, 2)}\n`);
}

export function writeExports(): void {
  update('packages/core', fieldsFor(core, './dist'));
  update('packages/react', {
    ...fieldsFor(react, './dist', stylesIn('./dist')),
    ...hostIn('./dist'),
  });
  // A git install gives the root, as `@lights/react` with the tags beside it.
  const dist = './packages/react/dist';
  const element = './packages/element/dist/lights.js';
  update('.', {
    ...fieldsFor(react, dist, { ...stylesIn(dist), './element': element }),
    ...hostIn(dist),
  });
}
