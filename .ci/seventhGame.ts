import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const page = join(import.meta.dirname, '../docs/adding-a-game.md');
const asModule = `${page}.tsx`;

export function seventhGameCode(): string {
  return /^```tsx\n(.*?)^```/ms.exec(readFileSync(page, 'utf8'))?.[1] ?? '';
}

/** Serves the game in the docs as `virtual:seventh-game`, so that the tests play the very text. */
export const seventhGame: Plugin = {
  name: 'seventh-game',
  resolveId: (id) => (id === 'virtual:seventh-game' ? asModule : undefined),
  load(id) {
    if (id !== asModule) return undefined;
    return seventhGameCode().replace('@lights/react/core', '@lights/core');
  },
};
