import type { TogglePuzzleProps } from '@lights/react';
import { firstNumber, type Face } from './face';
import { cellName, pressName, stateName, thingOf } from './naming';
import { layoutOf } from './rules/shape';
import type { Sheet } from './sheet';

/**
 * How the component draws a cell that comes round; one that stops is always its slider. An arrow
 * shows a plate's position and its target, without a dial's number, which counts from 0 where the
 * player counts from 1. A lamp shows a counter's number.
 */
const ROUND_FACES: Readonly<Record<Face, TogglePuzzleProps['face']>> = {
  lamp: 'lamp',
  arrow: 'arrow',
  dial: 'dial',
  slider: 'arrow',
  counter: 'lamp',
  jug: 'lamp',
};

const JUG_LABELS: TogglePuzzleProps['labels'] = {
  slideGoal: 'Fill each jug to its ring.',
  jammed: { by: 'end', low: '{cell} is empty.', other: '{cell} is full.' },
};

/** The props with which a board looks and speaks as the player described it. */
export function looksOf(sheet: Sheet): Pick<TogglePuzzleProps, 'face' | 'numbered' | 'labels'> {
  const nameState = (state: number, states: number): string => stateName(sheet, state, states);
  return {
    face: ROUND_FACES[sheet.face],
    numbered: layoutOf(sheet.puzzle) !== 'grid',
    labels: {
      cellName: (number) => cellName(sheet, number - 1),
      switchName: (number) => pressName(sheet, number - 1),
      state: nameState,
      direction: nameState,
      notch: (state) => `${state + firstNumber(sheet)}`,
      slideGoal: (goal) =>
        goal === 'same' ? 'Line them all up.' : `Move each ${thingOf(sheet)} into its ring.`,
      ...(sheet.face === 'jug' && JUG_LABELS),
    },
  };
}
