// `npm run bench` runs every suite; `npm run bench -- toggle mines` runs those.
import { buildSync } from 'esbuild';
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join, parse } from 'node:path';

const folder = join(import.meta.dirname, 'suites');
const available = readdirSync(folder).map((file) => parse(file).name);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : available;

for (const name of chosen) {
  if (!available.includes(name)) throw new Error(`No suite "${name}": try ${available.join(', ')}`);
  // Bundled, as a site would run it, and in a process of its own, so that no suite warms another.
  const outfile = join(import.meta.dirname, '../dist', `${name}.mjs`);
  buildSync({
    entryPoints: [join(folder, `${name}.ts`)],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    external: ['vite', 'esbuild', 'playwright', 'which'],
  });
  if (spawnSync(process.execPath, [outfile], { stdio: 'inherit' }).status) process.exitCode = 1;
}
