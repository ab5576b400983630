import { range } from '@lights/core/internal';
import { BigChain, Craps, Dice, Minesweeper, NumberTiles, TogglePuzzle } from '@lights/react';
import type { ElementType } from 'react';
import type { Kind } from '../games/engines';

export interface Exhibit {
  readonly name: string;
  /** The name that the package exports `Component` under. */
  readonly exported: string;
  /** The same game in `@lights/element`. */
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
    exported: 'TogglePuzzle',
    tag: 'lights-puzzle',
    Component: TogglePuzzle,
    states: [
      [0, 'Off'],
      [1, 'On'],
    ],
  },
  mines: {
    name: 'Minesweeper',
    exported: 'Minesweeper',
    tag: 'lights-minesweeper',
    Component: Minesweeper,
    states: numbered('Number', 4),
  },
  chain: {
    name: 'Big Chain',
    exported: 'BigChain',
    tag: 'lights-chain',
    Component: BigChain,
    states: numbered('Dot', 4),
  },
  tiles: {
    name: 'Number tiles',
    exported: 'NumberTiles',
    tag: 'lights-tiles',
    Component: NumberTiles,
    states: [
      [1, 'Green'],
      [2, 'Red'],
    ],
  },
  craps: {
    name: 'Craps',
    exported: 'Craps',
    tag: 'lights-craps',
    Component: Craps,
    states: numbered('Face', 6, 0),
  },
  dice: {
    name: 'Dice',
    exported: 'Dice',
    tag: 'lights-dice',
    Component: Dice,
    states: numbered('Face', 6, 0),
  },
};
