import { join } from 'node:path';
import type { Plugin } from 'vite';
import { exampleIn } from '../build/examples.ts';

const page = join(import.meta.dirname, '../docs/adding-a-game.md');
const asModule = `${page}.tsx`;

/** Serves the game in the docs as `virtual:seventh-game`, so that the tests play the very text. */
export const seventhGame: Plugin = {
  name: 'seventh-game',
  resolveId: (id) => (id === 'virtual:seventh-game' ? asModule : undefined),
  load(id) {
    if (id !== asModule) return undefined;
    return exampleIn('adding-a-game.md').replace('@lights/react/core', '@lights/core');
  },
};
