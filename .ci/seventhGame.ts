import { join } from 'node:path';
import type { Plugin } from 'vite';
import { examplesIn } from '../build/examples.ts';

const NAMES = ['virtual:seventh-game', 'virtual:eighth-game'];
const modules = NAMES.map((_, at) => join(import.meta.dirname, `../docs/adding-a-game.${at}.tsx`));

/** Serves the games in the docs under `NAMES`, so that the tests play the very text. */
export const seventhGame: Plugin = {
  name: 'seventh-game',
  resolveId: (id) => modules[NAMES.indexOf(id)],
  load(id) {
    if (!modules.includes(id)) return undefined;
    const example = examplesIn('docs/adding-a-game.md')[modules.indexOf(id)];
    return example.replace(/^import '.*css';$/m, '');
  },
};
