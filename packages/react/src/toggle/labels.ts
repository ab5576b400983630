import type { GoalName } from '@lights/core';
import { boardLabels } from '../board/labels';
import { frameLabels } from '../frame/labels';
import type { AppearanceLabels } from './Appearance';

const presses = (count: number): string => `${count} ${count === 1 ? 'press' : 'presses'}`;
const unproven = (optimal: boolean): string => (optimal ? '' : ', not proven the fewest');

export const toggleBoardLabels = {
  ...boardLabels,
  board: 'Lights',
  state: (state: number, states: number): string =>
    states > 2 ? `state ${state}` : state ? 'on' : 'off',
  /** Names a cell: `wanted` is its state in a picture goal. */
  cell: (position: string, state: string, wanted?: string): string =>
    `${position}: ${state}${wanted ? `, goal ${wanted}` : ''}`,
  /** Describes a marked cell. */
  toPress: presses,
};

export const toggleLabels = {
  ...frameLabels,
  ...toggleBoardLabels,
  moves: 'Moves',
  par: 'Par',
  solution: 'Solution',
  appearance: 'Colours',
  goal: (goal: GoalName | 'picture', litOnly: boolean): string =>
    ({
      same: 'Make all the lights the same.',
      off: 'Turn all the lights off.',
      on: 'Turn all the lights on.',
      picture: 'Match each light to the mark in its corner.',
    })[goal] + (litOnly ? ' Only lit ones can be pressed.' : ''),
  pressed: (cell: string, changed: number): string => `Pressed ${cell}. ${changed} changed.`,
  won: (moves: number, atPar: boolean, helped: boolean): string =>
    `You win! Solved in ${presses(moves)}${helped ? ', with help.' : atPar ? ': perfect.' : '.'}`,
  hinted: (position: string, left: number, optimal: boolean): string =>
    `Press ${position}. ${presses(left)} to go${unproven(optimal)}.`,
  marked: (left: number, optimal: boolean): string =>
    `Follow the marks: ${presses(left)}${unproven(optimal)}.`,
  unsolvable: 'This board cannot be solved.',
  undecided: 'No solution was found in time.',
};

export type ToggleBoardLabels = Readonly<typeof toggleBoardLabels>;
export type ToggleLabels = Readonly<typeof toggleLabels> & Partial<AppearanceLabels>;
