// Production builds of the pages that are timed. Each is made when it is first needed.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { build, type InlineConfig } from 'vite';

export const SITE = resolve('apps/bench/dist/site');

const RELEASE = '25dc736';
const PAGE = resolve('apps/bench/src/page');

function benchPage(packages: string, folder: string, pages: readonly string[]): InlineConfig {
  return {
    configFile: false,
    logLevel: 'error',
    root: PAGE,
    base: './',
    resolve: {
      alias: [
        { find: /^@lights\/(core|react)(\/.*)?$/, replacement: `${packages}/$1/src$2` },
        { find: '#host', replacement: `${packages}/react/src/host/browser.ts` },
      ],
    },
    build: {
      outDir: `${SITE}/${folder}`,
      emptyOutDir: true,
      rolldownOptions: {
        input: pages.map((page) => `${PAGE}/${page}.html`),
        output: { entryFileNames: '[name].js' },
      },
    },
  };
}

async function buildReleased(): Promise<boolean> {
  const checkout = resolve('apps/bench/dist/released');
  const sources = ['packages/core/src', 'packages/react/src', ':!*.test.*'];
  const archive = spawnSync('git', ['archive', RELEASE, ...sources], { maxBuffer: Infinity });
  if (archive.status !== 0) {
    console.log(`\nSkipped: the released build needs commit ${RELEASE} in git's history`);
    return false;
  }
  mkdirSync(checkout, { recursive: true });
  spawnSync('tar', ['-x', '-C', checkout], { input: archive.stdout });
  await build(benchPage(`${checkout}/packages`, 'released', ['index']));
  return true;
}

function copyTags(): boolean {
  const built = resolve('packages/element/dist');
  const exists = existsSync(`${built}/lights.js`);
  if (exists) cpSync(built, `${SITE}/tags`, { recursive: true });
  else console.log('\nSkipped: the tags need `npm run build`');
  return exists;
}

const BUILDS = {
  current: () => build(benchPage(resolve('packages'), 'current', ['index', 'added'])),
  released: buildReleased,
  tags: copyTags,
  demo: () =>
    build({
      configFile: 'apps/demo/vite.config.ts',
      logLevel: 'error',
      root: 'apps/demo',
      build: { outDir: `${SITE}/demo`, emptyOutDir: true },
    }),
};

const made = new Map<keyof typeof BUILDS, boolean>();

/** Tells whether the build could be made. */
export async function ensureBuilt(name: keyof typeof BUILDS): Promise<boolean> {
  if (!made.has(name)) made.set(name, !!(await BUILDS[name]()));
  return made.get(name) as boolean;
}
