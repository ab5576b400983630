import { create, type ToggleOptions } from '@lights/core';
import { range } from '@lights/core/internal';
import { jugPuzzle } from '../rules/jugs';
import { QUESTIONS, sheetOf, type Notes, type Sheet } from '../sheet';

export interface Start {
  readonly name: string;
  readonly like: string;
  /** A picture for `Dots`. */
  readonly picture: string;
  readonly sheet: Sheet;
}

const unrecorded = (count: number): number[][] => range(count).map(() => []);

function blank(rows: number, cols: number, rules: ToggleOptions, notes?: Partial<Notes>): Sheet {
  const cells = Array<number>(rows * cols).fill(0);
  return sheetOf(create({ rows, cols, cells, goal: 'off', ...rules }), {
    step: 'shape',
    unasked: [...QUESTIONS],
    ...notes,
  });
}

export const STARTS: readonly Start[] = [
  {
    name: 'A grid of lights',
    like: 'tiles, floor plates',
    picture: '...../..#../.###./..#../.....',
    sheet: blank(5, 5, {}),
  },
  {
    name: 'Sliding plates',
    like: 'locks, bolts, tumblers',
    picture: '.#.../     /...#./     /#....',
    sheet: blank(
      1,
      6,
      {
        states: 7,
        ends: 'stop',
        effects: range(6).map((plate) => [plate]),
        cells: Array<number>(6).fill(3),
        goal: Array<number>(6).fill(3),
      },
      { face: 'slider', thing: 'plate' },
    ),
  },
  {
    name: 'A row that turns',
    like: 'statues, pillars, cubes',
    picture: '     /     /#+.+#/     /     ',
    sheet: blank(
      1,
      5,
      { states: 4, effects: unrecorded(5), goal: 'same' },
      { face: 'arrow', thing: 'statue' },
    ),
  },
  {
    name: 'Lights and switches',
    like: 'levers, buttons, valves',
    picture: '     /#.##./     /+ + +/     ',
    sheet: blank(1, 4, { buttons: unrecorded(4), goal: 'on' }),
  },
  {
    name: 'Pieces that swap or turn',
    like: 'tiles, rings, wheels',
    picture: '     / #+. / +#. /     /     ',
    sheet: blank(2, 3, { buttons: unrecorded(2) }, { swaps: true, switch: 'button' }),
  },
  {
    name: 'Jugs that pour',
    like: 'buckets, tanks, flasks',
    picture: '   ../   ../.. ++/++ ++/++ ++',
    sheet: sheetOf(jugPuzzle({ sizes: [3, 5], canFill: true, canEmpty: true }), {
      step: 'shape',
      face: 'jug',
    }),
  },
  {
    name: 'A ring that turns',
    like: 'knobs, dials, wheels',
    picture: ' # + /     /.   #/     / + . ',
    sheet: blank(1, 6, { states: 4, effects: unrecorded(6), positions: 'ring' }, { face: 'dial' }),
  },
  {
    name: 'A ring of lights',
    like: 'torches, crystals',
    picture: ' # # /     /.   #/     / . . ',
    sheet: blank(1, 6, { positions: 'ring', wrap: true, goal: 'on' }),
  },
  {
    name: 'Counters that add up',
    like: 'gauges, scales, totals',
    picture: '. . ./. # ./# # ./# # #/# # #',
    sheet: blank(
      1,
      3,
      { states: 101, ends: 'stop', buttons: unrecorded(4) },
      { face: 'counter', switch: 'button', unasked: ['reversible'] },
    ),
  },
  {
    name: 'A free layout',
    like: 'anything else',
    picture: '#    /   . / .   /    #/  #  ',
    sheet: blank(1, 1, { positions: [[3, 3]], effects: unrecorded(1), goal: 'on' }),
  },
];
