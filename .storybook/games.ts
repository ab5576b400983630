import { rules as toggle } from '@lights/core';
import { rules as chain } from '@lights/core/chain';
import { rules as craps } from '@lights/core/craps';
import { rules as dice } from '@lights/core/dice';
import { rules as mines } from '@lights/core/mines';
import { rules as tiles } from '@lights/core/tiles';
import * as lights from '@lights/react';
import props from 'lights:described-props';
import type { DescribedProp } from '../build/props.ts';

export interface GameControls {
  readonly props: readonly DescribedProp[];
  readonly optionNames: readonly string[] | undefined;
  /** The ends of each number's slider: what suits a screen, within what the game takes. */
  readonly ranges: Readonly<Record<string, readonly [min: number, max: number]>>;
  /** For a prop that a story gives, the props that it leaves with nothing to decide. */
  readonly settles?: Readonly<Record<string, readonly string[]>>;
  /** Props that suit few games, and so have a control only in a story that gives them. */
  readonly special?: readonly string[];
}

export const GAMES = new Map<unknown, GameControls>([
  [
    lights.TogglePuzzle,
    {
      props: props.toggle,
      optionNames: toggle.optionNames,
      ranges: { rows: [1, 40], cols: [1, 40], states: [2, 16], par: [1, 15] },
      special: ['ends', 'reversible'],
      settles: {
        cells: ['rows', 'cols', 'seed', 'par', 'unique'],
        reversible: ['litOnly'],
        effects: ['rows', 'cols', 'pattern', 'wrap', 'preset'],
        buttons: ['rows', 'cols', 'pattern', 'wrap', 'preset', 'litOnly'],
      },
    },
  ],
  [
    lights.Minesweeper,
    {
      props: props.mines,
      optionNames: mines.optionNames,
      ranges: { rows: [2, 40], cols: [2, 40], mines: [1, 99] },
      settles: { layout: ['level', 'mines', 'noGuess', 'firstClick', 'seed'] },
    },
  ],
  [
    lights.BigChain,
    {
      props: props.chain,
      optionNames: chain.optionNames,
      ranges: { rows: [2, 30], cols: [2, 30], colorCount: [2, 16], score: [0, 1000] },
    },
  ],
  [
    lights.Dice,
    {
      props: props.dice,
      optionNames: dice.optionNames,
      ranges: { count: [1, 20], sides: [2, 100] },
    },
  ],
  [
    lights.Craps,
    {
      props: props.craps,
      optionNames: craps.optionNames,
      ranges: { chips: [0, 1000], chipStep: [1, 100] },
    },
  ],
  [
    lights.NumberTiles,
    {
      props: props.tiles,
      optionNames: tiles.optionNames,
      ranges: { size: [2, 12], score: [0, 1000], max: [6, 30] },
      settles: { cells: ['size'] },
    },
  ],
]);

// "Show code" calls a component by this name, and `defineGame` gives all games the same.
for (const [displayName, exported] of Object.entries(lights)) {
  if (typeof exported === 'object' && 'render' in exported)
    Object.assign(exported, { displayName });
}
