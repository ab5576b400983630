// What a site downloads first for each game, React aside. Fails past a budget.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type Rolldown } from 'vite';
import { printTable, verdict } from './measure';

const BUDGETS_KB = {
  TogglePuzzle: 10,
  Minesweeper: 11,
  BigChain: 10,
  Craps: 10,
  NumberTiles: 8,
  Dice: 5,
  stylesheet: 6,
};

const dist = join(import.meta.dirname, '../../../packages/react/dist');
const scratch = join(import.meta.dirname, '../dist/size');

/** A Vite site that shows one component: its entry, and all that the entry imports up front. */
async function firstLoad(component: string): Promise<string> {
  const input = join(scratch, `${component}.js`);
  mkdirSync(scratch, { recursive: true });
  writeFileSync(
    input,
    `import { ${component} } from '@lights/react';
    globalThis.game = ${component};`,
  );
  const { output } = (await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { '@lights/react': join(dist, 'react/src/index.js') } },
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: { input, external: [/^react($|\/)/] },
    },
  })) as Rolldown.RolldownOutput;
  const chunks = output.filter((file) => file.type === 'chunk');
  const needed = new Set(chunks.filter(({ isEntry }) => isEntry));
  for (const { imports } of needed) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  }
  return [...needed].map(({ code }) => code).join('');
}

const chosen = process.argv.slice(2);
const rows: (string | number)[][] = [];
for (const [name, budget] of Object.entries(BUDGETS_KB)) {
  if (chosen.length && !chosen.includes(name)) continue;
  const text =
    name === 'stylesheet' ? readFileSync(join(dist, 'styles.css')) : await firstLoad(name);
  const bytes = gzipSync(text, { level: 9 }).length;
  const fits = bytes <= budget * 1024;
  if (!fits) process.exitCode = 1;
  rows.push([name, bytes, budget * 1024, verdict(fits)]);
}
printTable('First load, gzipped', ['Import', 'Bytes', 'Budget', ''], rows);
