import { range } from '@lights/core';
import { BigChain, Craps, Dice, Minesweeper, NumberTiles, TogglePuzzle } from '@lights/react';
import type { ElementType } from 'react';
import type { Kind } from '../games/engines';

export interface Exhibit {
  readonly name: string;
  /** The name that the package exports `Component` under. */
  readonly tag: string;
  readonly Component: ElementType;
  /** The states that take a colour or an image, each with its name. */
  readonly states: readonly (readonly [number, string])[];
}

const numbered = (word: string, count: number, firstState = 1): Exhibit['states'] =>
  range(count).map((index) => [firstState + index, `${word} ${index + 1}`]);

export const EXHIBITS: Readonly<Record<Kind, Exhibit>> = {
  toggle: {
    name: 'Lights Out',
    tag: 'TogglePuzzle',
    Component: TogglePuzzle,
    states: [
      [0, 'Off'],
      [1, 'On'],
    ],
  },
  mines: {
    name: 'Minesweeper',
    tag: 'Minesweeper',
    Component: Minesweeper,
    states: numbered('Number', 4),
  },
  chain: { name: 'Big Chain', tag: 'BigChain', Component: BigChain, states: numbered('Dot', 4) },
  tiles: {
    name: 'Number tiles',
    tag: 'NumberTiles',
    Component: NumberTiles,
    states: [
      [1, 'Green'],
      [2, 'Red'],
    ],
  },
  craps: { name: 'Craps', tag: 'Craps', Component: Craps, states: numbered('Face', 6, 0) },
  dice: { name: 'Dice', tag: 'Dice', Component: Dice, states: numbered('Face', 6, 0) },
};
