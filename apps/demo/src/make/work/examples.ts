import { create } from '@lights/core';
import { range } from '@lights/core/internal';
import { sheetOf } from '../../editor/sheet';
import { workOf, type Box, type Group, type Work } from './work';

/** They have addresses, so that a link to an example works. */
const picture = (name: string): string => new URL(`scenes/${name}.svg`, document.baseURI).href;

const group = (names: readonly string[], boxes: readonly Box[]): Group => ({
  pictures: Object.fromEntries(names.map(picture).entries()),
  boxes: Object.fromEntries(boxes.entries()),
  own: {},
});

const hall = workOf(
  sheetOf(
    create({
      rows: 1,
      cols: 4,
      states: 4,
      cells: [3, 1, 1, 2],
      goal: 'off',
      buttons: [[0, 1], [1, 2], [2, 3], [3]],
    }),
    {
      face: 'arrow',
      thing: 'owl',
      switch: 'lever',
      stateNames: ['facing you', 'facing right', 'facing away', 'facing left'],
    },
  ),
  {
    title: 'The hall of owls',
    goal: 'Pull the levers until every owl looks at you.',
    won: 'The door opens. The code is 4711.',
    backdrop: picture('hall'),
    cells: group(
      ['owl-front', 'owl-right', 'owl-back', 'owl-left'],
      [50, 220, 630, 800].map((x) => [x, 230, 150, 250]),
    ),
    switches: group(
      ['lever'],
      range(4).map((lever) => [125 + 200 * lever, 565, 150, 165]),
    ),
  },
);

const harbour = workOf(
  sheetOf(
    create({
      rows: 1,
      cols: 6,
      cells: [0, 1, 0, 1, 1, 0],
      goal: 'on',
      effects: range(6).map((at) => [at - 1, at, at + 1].filter((cell) => cell >= 0 && cell < 6)),
    }),
    { thing: 'lantern', stateNames: ['dark', 'lit'] },
  ),
  {
    title: 'The harbour lanterns',
    goal: 'Light every lantern. Each one also changes those beside it.',
    won: 'The boats find their way home.',
    backdrop: picture('harbour'),
    height: 625,
    theme: 'ocean',
    cells: group(
      ['lantern-dark', 'lantern-lit'],
      [120, 161, 181, 181, 161, 120].map((y, at) => [55 + 150 * at, y, 140, 200]),
    ),
  },
);

export const EXAMPLES: readonly Work[] = [hall, harbour];
