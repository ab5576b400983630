import { statesOf } from '@lights/core';
import { stops } from '@lights/core/internal';
import type { ReactElement } from 'react';
import { Check } from '../../ui/Check';
import { Stepper } from '../../ui/Stepper';
import type { StepProps } from '../desk';
import { countingOf } from '../face';
import { cellName } from '../naming';
import { cellsOf, setStatesOf, setStop } from '../rules/edits';
import { More } from './More';

/** The positions and the ends of each cell, for a puzzle whose cells are not all alike. */
export function Unlike({ desk: { sheet, change } }: StepProps): ReactElement {
  const { puzzle } = sheet;
  const { less, max } = countingOf(sheet);
  const label = less ? 'Highest number of' : 'Positions of';
  return (
    <>
      <More summary="Some have more positions than others" isInUse={Array.isArray(puzzle.states)}>
        <div className="fields">
          {cellsOf(puzzle).map((cell) => (
            <Stepper
              key={cell}
              label={`${label} ${cellName(sheet, cell)}`}
              value={statesOf(puzzle, cell) - less}
              min={2 - less}
              max={max - less}
              onChange={(next) => change(() => setStatesOf(puzzle, cell, next + less))}
            />
          ))}
        </div>
      </More>
      <More
        summary="Some stop at the end, and others come round"
        isInUse={Array.isArray(puzzle.ends)}
      >
        <div className="actions">
          {cellsOf(puzzle).map((cell) => (
            <Check
              key={cell}
              checked={stops(puzzle, cell)}
              onChange={(next) =>
                change(() => setStop(puzzle, cell, next), {
                  unasked: sheet.unasked.filter((name) => name !== 'ends'),
                })
              }
            >
              {`${cellName(sheet, cell)} stops`}
            </Check>
          ))}
        </div>
      </More>
    </>
  );
}
