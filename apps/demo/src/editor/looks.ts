import type { TogglePuzzleProps } from '@lights/react';
import { firstNumber } from './face';
import { cellName, pressName, stateName } from './naming';
import { layoutOf } from './rules/shape';
import type { Sheet } from './sheet';

/** The props with which a board looks and speaks as the player described it. */
export function looksOf(sheet: Sheet): Pick<TogglePuzzleProps, 'face' | 'numbered' | 'labels'> {
  const nameState = (state: number, states: number): string => stateName(sheet, state, states);
  return {
    face: sheet.face === 'arrow' || sheet.face === 'dial' ? sheet.face : 'lamp',
    numbered: layoutOf(sheet.puzzle) !== 'grid',
    labels: {
      cellName: (number) => cellName(sheet, number - 1),
      switchName: (number) => pressName(sheet, number - 1),
      state: nameState,
      direction: nameState,
      notch: (state) => `${state + firstNumber(sheet)}`,
    },
  };
}
