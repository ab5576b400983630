import { isMechanism } from '@lights/core/internal';
import type { ReactElement } from 'react';
import type { StepProps } from '../../editor/desk';
import { pressName } from '../../editor/naming';
import { recordingOf } from '../../editor/rules/press';
import { NowStep } from '../../editor/steps/NowStep';
import { usePlan } from '../answer/usePlan';

/** The board as it is now: for the first time, or where the player's game has left the steps. */
export function SolvingNow({ desk }: StepProps): ReactElement {
  const { sheet, note } = desk;
  const { puzzle, doubted } = sheet;
  if (doubted === null) {
    // A mechanism's goal is still to be drawn, so a verdict would mislead.
    return <NowStep desk={desk}>{!isMechanism(puzzle) && <Verdict desk={desk} />}</NowStep>;
  }
  const name = pressName(sheet, doubted);
  return (
    <NowStep desk={desk} next="Get new steps" onNext={() => note({ step: 'answer' })}>
      {recordingOf(puzzle) && sheet.face !== 'jug' && (
        <>
          <button
            type="button"
            className="button"
            onClick={() => note({ step: 'presses', press: doubted })}
          >
            Check {name}
          </button>
          <p className="note">If you pressed as the step said, {name} may be recorded wrongly.</p>
        </>
      )}
    </NowStep>
  );
}

function Verdict({ desk }: StepProps): ReactElement {
  return <p className="note">{usePlan(desk.sheet).headline}</p>;
}
