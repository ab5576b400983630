import type { Plugin } from 'vite';

const ID = 'lights:described-props';

/** A module of each game's props, with their types and doc comments. */
export const gameProps: Plugin = {
  name: ID,
  resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
  async load(id) {
    if (id !== `\0${ID}`) return;
    const { readProps } = await import('../build/props.ts');
    return `export default ${JSON.stringify(readProps())};`;
  },
};
