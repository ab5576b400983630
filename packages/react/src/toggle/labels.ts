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
  /** Names the grid for screen readers. */
  board: 'Lights',
  /** Names the state of a lamp, a dial or a slider. It takes `state`, from 0, and `states`. */
  state: phrase((state: number, states: number) => ({ state, states }), {
    by: 'states',
    2: { by: 'state', 0: 'off', other: 'on' },
    other: 'state {state}',
  }),
  /** Names the state of an arrow. It takes `state`, `states` and `degrees`. */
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
  /**
   * Names a cell in hints and for screen readers. `number` counts from 1. `position` is its row and
   * column, which on a hexagon or a cube count only the cells that are there. `calledBy` is its
   * face where cells show their numbers.
   */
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
  /** The number that a slider or a dial shows. `state` counts from 0, and `number` from 1. */
  notch: phrase((state: number) => ({ state, number: state + 1 }), '{state}'),
  /** A press with its direction. A slider goes `left` or `right`, and all else `back` or `on`. */
  way: phrase((name: string, way: 'left' | 'right' | 'back' | 'on') => ({ name, way }), {
    by: 'way',
    left: '{name} left',
    right: '{name} right',
    back: '{name} backwards',
    other: '{name} forwards',
  }),
  /** Describes the keys of a stack of sliders that go both ways. */
  slideKeys: 'The left and right arrow keys move a slider.',
  /** Describes the keys of any other board whose presses can be reversed. */
  reverseKeys: 'Shift and Enter press backwards.',
  /** Says that a press would push `cell` past its `end`, which is `low` or `high`. */
  jammed: phrase((cell: string, end: 'low' | 'high') => ({ cell, end }), {
    by: 'end',
    low: 'Blocked: {cell} would go past its low end.',
    other: 'Blocked: {cell} would go past its high end.',
  }),
  /**
   * Says that a press needs `cell` in another state. `list` names the states that it needs or,
   * where those are many and `isNeeded` is false, the one that the cell is in.
   */
  unmet: phrase((cell: string, list: string, isNeeded: boolean) => ({ cell, list, isNeeded }), {
    by: 'isNeeded',
    true: 'Blocked: {cell} must be {list}.',
    other: 'Blocked while {cell} is {list}.',
  }),
  /** Says that a press would lead to a forbidden board. */
  forbidden: 'Blocked: that would lead to a forbidden board.',
  /** Names the group of switches for screen readers. */
  switches: 'Switches',
  /** Names a switch. `number` counts from 1. */
  switchName: phrase((number: number) => ({ number }), 'Switch {number}'),
  /** Describes a switch: `list` is made of `change`s. */
  changes: phrase((list: string) => ({ list }), 'Changes {list}.'),
  /** Tells how a switch changes one `cell` of so many `states`: by `steps`, and perhaps `back`. */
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
  /** Tells that a switch moves a piece `from` one cell `to` another. */
  carry: phrase((from: string, to: string) => ({ from, to }), '{from} to {to}'),
  /** Describes a switch that changes too many cells to name, by their `count`. */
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
  /** The title of the figure that gives the fewest presses. */
  par: 'Par',
  /** The button that shows the solution. */
  solution: 'Solution',
  /** The button that opens the panel of colours and images. */
  appearance: 'Colours',
  /**
   * States the goal of lamps. `goal` is `same`, `off`, `on` or `picture`; it also takes `litOnly`.
   */
  goal: phrase((goal: GoalName | 'picture', litOnly: boolean) => ({ goal, litOnly }), {
    by: 'litOnly',
    true: goals(' Only lit ones can be pressed.'),
    other: goals(''),
  }),
  /** States the goal of dials and arrows, with the same placeholders as `goal`. */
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
  /** The button that marks the next of several goals. */
  nextGoal: 'Next goal',
  /** Follows the goal, where some cells may end in any state. */
  someIgnored: 'Those with no mark do not matter.',
  /** For a board that opened solved, as in free play or from a link. */
  atGoal: 'The board is at its goal.',
  /** Announces the press of `name`, with a `list` of the cells that it changed. */
  pressedAndNow: phrase(
    (name: string, list: string) => ({ name, list }),
    'Pressed {name}. Now {list}.',
  ),
  /** Announces the press of `cell`, with the count of cells that `changed`. */
  pressed: phrase(
    (cell: string, changed: number) => ({ cell, changed }),
    'Pressed {cell}. {changed} changed.',
  ),
  /** Announces the win. It takes `moves`, `atPar` and `helped`. */
  won: phrase((moves: number, atPar: boolean, helped: boolean) => ({ moves, atPar, helped }), {
    by: 'helped',
    true: withPresses('moves', (presses) => `You win! Solved in ${presses}, with help.`),
    other: {
      by: 'atPar',
      true: withPresses('moves', (presses) => `You win! Solved in ${presses}: perfect.`),
      other: withPresses('moves', (presses) => `You win! Solved in ${presses}.`),
    },
  }),
  /** Gives a hint: the `position` to press, the presses `left`, and whether that is `optimal`. */
  hinted: phrase(
    (position: string, left: number, optimal: boolean) => ({ position, left, optimal }),
    withProof((presses) => `Press {position}. ${presses} to go`),
  ),
  /** Goes with a solution that is marked on the board. It takes `left` and `optimal`. */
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
  /** One move of a solution, by its `name`, that is made so many `times` in a row. */
  run: phrase((name: string, times: number) => ({ name, times }), {
    by: 'times',
    1: '{name}',
    other: '{name} ×{times}',
  }),
  /** Joins the `first` runs of a solution to the `next`. */
  andThen: phrase((first: string, next: string) => ({ first, next }), '{first}, then {next}'),
  /** Stands in for a hint or a solution where it is proven that there is none. */
  unsolvable: 'This board cannot be solved.',
  /** Stands in for a hint or a solution where the solver could not tell. */
  undecided: 'No solution was found in time.',
  /** Names the colour picker of a `state` for screen readers. */
  colorOf: phrase((state: string) => ({ state }), 'Colour for {state}'),
  /** Names the image picker of a `state` for screen readers. */
  imageOf: phrase((state: string) => ({ state }), 'Image for {state}'),
  /** Names the colour behind a slider. */
  track: 'Background',
  /** Names the colour of a slider's knob. */
  knob: 'Knob',
  /** The text on a colour picker. */
  color: 'Colour',
  /** The text on an image picker. */
  image: 'Image',
  /** The button that drops the player's colours and images. */
  resetLook: 'Reset colours',
  /** Says that a picked file cannot be shown. */
  badImage: 'That file is not an image that this browser can show.',
  /** Says that the site's Content-Security-Policy blocks a picked image. */
  blockedImage: 'This site’s security policy does not allow pictures from your device.',
};

export type ToggleLabelSet = typeof toggleLabels;
