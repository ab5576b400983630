import type { PresetName } from '@lights/core';

export type VariantName = PresetName | 'simple';

export interface Variant {
  readonly name: string;
  readonly rule: string;
  /** A picture for `Dots`. */
  readonly icon: string;
  /** Its wiring fits one size only. */
  readonly fixed?: boolean;
}

export const VARIANTS: Readonly<Record<VariantName, Variant>> = {
  simple: {
    name: 'Simple',
    rule: 'A press flips a light and the four beside it. Make them all the same, on or off.',
    icon: '     / .#. / ### / .#. /     ',
  },
  classic: {
    name: 'Classic',
    rule: 'A press flips a light and the four beside it. Turn them all off.',
    icon: '...../..#../.###./..#../.....',
  },
  mini: {
    name: 'Mini',
    rule: 'The edges wrap: a press at one side reaches round to the other.',
    icon: '##.#/#.../..../#...',
  },
  tricolor: {
    name: 'Tricolour',
    rule: 'Each light goes from off to one colour, then to another, then off again.',
    icon: '...../..+../.#+#./..#../.....',
  },
  deluxe: {
    name: 'Deluxe',
    rule: 'A press flips a light and the four at its corners.',
    icon: '...../.#.#./..#../.#.#./.....',
  },
  knight: {
    name: 'Knight',
    rule: 'A press flips a light and all that are a knight’s move away. Turn them all on.',
    icon: '.#.#./#...#/..#../#...#/.#.#.',
  },
  lines: {
    name: 'Lines',
    rule: 'A press moves its whole row and column on, through four states.',
    icon: '..#../..#../##+##/..#../..#..',
  },
  merlin: {
    name: 'Merlin',
    rule: 'Corners flip a block, edges their side and the centre a plus. Light all but the centre.',
    icon: '     / ### / #.# / ### /     ',
    fixed: true,
  },
  cube: {
    name: 'Cube',
    rule: 'Six faces, laid flat. A press carries over the cube’s edges.',
    icon: ' #  /###./ #  ',
    fixed: true,
  },
  hex: {
    name: 'Hex',
    rule: 'A press flips a light and the six round it.',
    icon: '.../.##./.###./.##./...',
    fixed: true,
  },
  litOnly: {
    name: 'Lit only',
    rule: 'Only a lit cell can be pressed, so the order matters.',
    icon: '...../..#../.#+#./..#../.....',
  },
};

export const presetOf = (name: VariantName): PresetName | undefined =>
  name === 'simple' ? undefined : name;

export const VARIANT_NAMES = Object.fromEntries(
  Object.entries(VARIANTS).map(([key, { name }]) => [key, name]),
) as Readonly<Record<VariantName, string>>;
