import type { GoalName } from '@lights/core';
import type { Choice } from '../labels/message';
import { phrase } from '../labels/phrase';

/** A choice by the count of presses in `by`, which `text` is written round. */
const withPresses = (by: string, text: (presses: string) => string): Choice => ({
  by,
  one: text(`{${by}} press`),
  other: text(`{${by}} presses`),
});

const withProof = (text: (presses: string) => string): Choice => ({
  by: 'optimal',
  true: withPresses('left', (presses) => `${text(presses)}.`),
  other: withPresses('left', (presses) => `${text(presses)}, not proven the fewest.`),
});

const goals = (more: string): Choice => ({
  by: 'goal',
  same: `Make all the lights the same.${more}`,
  off: `Turn all the lights off.${more}`,
  on: `Turn all the lights on.${more}`,
  other: `Match each light to the mark in its corner.${more}`,
});

export const toggleLabels = {
  board: 'Lights',
  state: phrase((state: number, states: number) => ({ state, states }), {
    by: 'states',
    2: { by: 'state', 0: 'off', other: 'on' },
    other: 'state {state}',
  }),
  /** Names a cell: `wanted` is its state in a picture goal. */
  cell: phrase(
    (position: string, state: string, wanted?: string) => ({
      position,
      state,
      wanted,
      hasGoal: !!wanted,
    }),
    { by: 'hasGoal', true: '{position}: {state}, goal {wanted}', other: '{position}: {state}' },
  ),
  /** Describes a marked cell. */
  toPress: phrase(
    (count: number) => ({ count }),
    withPresses('count', (presses) => presses),
  ),
  par: 'Par',
  solution: 'Solution',
  appearance: 'Colours',
  goal: phrase((goal: GoalName | 'picture', litOnly: boolean) => ({ goal, litOnly }), {
    by: 'litOnly',
    true: goals(' Only lit ones can be pressed.'),
    other: goals(''),
  }),
  pressed: phrase(
    (cell: string, changed: number) => ({ cell, changed }),
    'Pressed {cell}. {changed} changed.',
  ),
  won: phrase((moves: number, atPar: boolean, helped: boolean) => ({ moves, atPar, helped }), {
    by: 'helped',
    true: withPresses('moves', (presses) => `You win! Solved in ${presses}, with help.`),
    other: {
      by: 'atPar',
      true: withPresses('moves', (presses) => `You win! Solved in ${presses}: perfect.`),
      other: withPresses('moves', (presses) => `You win! Solved in ${presses}.`),
    },
  }),
  hinted: phrase(
    (position: string, left: number, optimal: boolean) => ({ position, left, optimal }),
    withProof((presses) => `Press {position}. ${presses} to go`),
  ),
  marked: phrase(
    (left: number, optimal: boolean) => ({ left, optimal }),
    withProof((presses) => `Follow the marks: ${presses}`),
  ),
  unsolvable: 'This board cannot be solved.',
  undecided: 'No solution was found in time.',
  colorOf: phrase((state: string) => ({ state }), 'Colour for {state}'),
  imageOf: phrase((state: string) => ({ state }), 'Image for {state}'),
  color: 'Colour',
  image: 'Image',
  resetLook: 'Reset colours',
  badImage: 'That file is not an image that this browser can show.',
};

export type ToggleLabelSet = typeof toggleLabels;
