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

const turnGoals = (more: string): Choice => ({
  by: 'goal',
  same: `Make them all point the same way.${more}`,
  off: `Make them all point up.${more}`,
  other: `Turn each one to the dot on its rim.${more}`,
});

export const toggleLabels = {
  board: 'Lights',
  state: phrase((state: number, states: number) => ({ state, states }), {
    by: 'states',
    2: { by: 'state', 0: 'off', other: 'on' },
    other: 'state {state}',
  }),
  /** The state of an arrow. */
  direction: phrase(
    (state: number, states: number) => ({
      state,
      states,
      degrees: Math.round((360 * state) / states),
    }),
    { by: 'degrees', 0: 'up', 90: 'right', 180: 'down', 270: 'left', other: '{degrees} degrees' },
  ),
  /** The goal of a cell that does not matter. */
  anyState: 'any',
  /** What a cell is called. Numbers count from 1, and `calledBy` is its face where they are shown. */
  cellName: phrase(
    (number: number, position: string, calledBy: string) => ({ number, position, calledBy }),
    {
      by: 'calledBy',
      lamp: 'light {number}',
      dial: 'dial {number}',
      arrow: 'arrow {number}',
      slider: 'slider {number}',
      other: '{position}',
    },
  ),
  /** Describes a slider by the names of its first state and its last. */
  sliderEnds: phrase((low: string, high: string) => ({ low, high }), 'From {low} to {high}.'),
  /** The number that a slider or a dial shows for a state. `number` counts from 1. */
  notch: phrase((state: number) => ({ state, number: state + 1 }), '{state}'),
  /** A press with its direction. A slider goes `left` or `right`, and all else `back` or `on`. */
  way: phrase((name: string, way: 'left' | 'right' | 'back' | 'on') => ({ name, way }), {
    by: 'way',
    left: '{name} left',
    right: '{name} right',
    back: '{name} backwards',
    other: '{name} forwards',
  }),
  /** These describe a board whose presses can be reversed. */
  slideKeys: 'The left and right arrow keys move a slider.',
  reverseKeys: 'Shift and Enter press backwards.',
  /** These three say why a press is not allowed. */
  jammed: phrase((cell: string, end: 'low' | 'high') => ({ cell, end }), {
    by: 'end',
    low: 'Blocked: {cell} would go past its low end.',
    other: 'Blocked: {cell} would go past its high end.',
  }),
  /** `list` names the states that the press needs or, where those are many, the one that the cell is in. */
  unmet: phrase((cell: string, list: string, isNeeded: boolean) => ({ cell, list, isNeeded }), {
    by: 'isNeeded',
    true: 'Blocked: {cell} must be {list}.',
    other: 'Blocked while {cell} is {list}.',
  }),
  forbidden: 'Blocked: that would lead to a forbidden board.',
  switches: 'Switches',
  /** What a switch is called. Numbers count from 1. */
  switchName: phrase((number: number) => ({ number }), 'Switch {number}'),
  /** Describes a switch: `list` is made of `change`s. */
  changes: phrase((list: string) => ({ list }), 'Changes {list}.'),
  change: phrase(
    (cell: string, by: number, states: number) => ({
      cell,
      steps: Math.abs(by),
      back: by < 0,
      states,
    }),
    {
      by: 'states',
      2: '{cell}',
      other: { by: 'back', true: '{cell} back by {steps}', other: '{cell} forward by {steps}' },
    },
  ),
  /** Describes a switch that swaps: `list` is made of `carry`s. */
  carries: phrase((list: string) => ({ list }), 'Moves {list}.'),
  carry: phrase((from: string, to: string) => ({ from, to }), '{from} to {to}'),
  changesMany: phrase((count: number) => ({ count }), 'Changes {count} of the cells.'),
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
  /** The goal of dials and arrows. */
  turnGoal: phrase((goal: GoalName | 'picture', litOnly: boolean) => ({ goal, litOnly }), {
    by: 'litOnly',
    true: turnGoals(' One that points up cannot be pressed.'),
    other: turnGoals(''),
  }),
  /** The goal of sliders. */
  slideGoal: phrase((goal: GoalName | 'picture') => ({ goal }), {
    by: 'goal',
    same: 'Line all the sliders up.',
    other: 'Move each slider into its ring.',
  }),
  /** Comes before the goal, where there are several. */
  oneOfGoals: phrase(
    (number: number, count: number) => ({ number, count }),
    'Goal {number} of {count}; any one wins.',
  ),
  nextGoal: 'Next goal',
  /** Follows the goal. */
  someIgnored: 'Those with no mark do not matter.',
  /** For a board that opened solved, as in free play or from a link. */
  atGoal: 'The board is at its goal.',
  pressedAndNow: phrase(
    (name: string, list: string) => ({ name, list }),
    'Pressed {name}. Now {list}.',
  ),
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
  /** A mechanism's solution: `list` is its first `run`s, joined by `andThen`. */
  inOrder: phrase((list: string, left: number, optimal: boolean) => ({ list, left, optimal }), {
    by: 'optimal',
    true: '{left} to go: {list}',
    other: 'At most {left} to go: {list}',
  }),
  run: phrase((name: string, times: number) => ({ name, times }), {
    by: 'times',
    1: '{name}',
    other: '{name} ×{times}',
  }),
  andThen: phrase((first: string, next: string) => ({ first, next }), '{first}, then {next}'),
  unsolvable: 'This board cannot be solved.',
  undecided: 'No solution was found in time.',
  colorOf: phrase((state: string) => ({ state }), 'Colour for {state}'),
  imageOf: phrase((state: string) => ({ state }), 'Image for {state}'),
  /** The two colours of a slider. */
  track: 'Background',
  knob: 'Knob',
  color: 'Colour',
  image: 'Image',
  resetLook: 'Reset colours',
  badImage: 'That file is not an image that this browser can show.',
  blockedImage: 'This site’s security policy does not allow pictures from your device.',
};

export type ToggleLabelSet = typeof toggleLabels;
