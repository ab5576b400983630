import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const page = join(import.meta.dirname, '../docs/adding-a-game.md');
const asModule = `${page}.tsx`;

/** The first example on a page of the docs. */
export function exampleIn(name: string): string {
  const text = readFileSync(join(import.meta.dirname, '../docs', name), 'utf8');
  return /^```tsx\n(.*?)^```/ms.exec(text)?.[1] ?? '';
}

/** Serves the game in the docs as `virtual:seventh-game`, so that the tests play the very text. */
export const seventhGame: Plugin = {
  name: 'seventh-game',
  resolveId: (id) => (id === 'virtual:seventh-game' ? asModule : undefined),
  load(id) {
    if (id !== asModule) return undefined;
    return exampleIn('adding-a-game.md').replace('@lights/react/core', '@lights/core');
  },
};
