import type { ReactElement, ReactNode } from 'react';
import { StateBoard } from '../board/StateBoard';
import type { StepProps } from '../desk';
import { faceOf, hasGauges } from '../face';
import { thingOf } from '../naming';
import { clear, setCell } from '../rules/edits';
import { recordingOf } from '../rules/press';
import type { Sheet } from '../sheet';
import { StepCard, type Onward } from '../StepCard';

function promptOf(sheet: Sheet): string {
  const face = faceOf(sheet);
  if (face === 'jug') return 'Show how much is in each jug.';
  const tried = recordingOf(sheet.puzzle) ? ', after all the presses that you tried' : '';
  return hasGauges(sheet)
    ? `Put each ${thingOf(sheet)} where it is in your game${tried}.`
    : `Tap each ${thingOf(sheet)} until it matches your game${tried}.`;
}

export function NowStep(
  props: StepProps & Onward & { readonly children?: ReactNode },
): ReactElement {
  const { desk, next = 'Next', onNext, children } = props;
  const { sheet, change } = desk;
  const { puzzle } = sheet;
  return (
    <StepCard
      {...{ desk, next, onNext }}
      title="How does it look now?"
      prompt={promptOf(sheet)}
      board={
        <StateBoard
          sheet={sheet}
          onSet={(cell, state) => change(() => setCell(puzzle, cell, state))}
        />
      }
    >
      <div className="actions">
        {faceOf(sheet) !== 'slider' && (
          <button type="button" className="button" onClick={() => change(() => clear(puzzle))}>
            Clear
          </button>
        )}
        {children}
      </div>
    </StepCard>
  );
}
