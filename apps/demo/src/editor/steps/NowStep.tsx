import type { ReactElement } from 'react';
import { usePlan } from '../../solve/answer/usePlan';
import type { StepProps } from '../desk';
import { EditorBoard } from '../board/EditorBoard';
import { clear, cycleCell } from '../rules/edits';
import { thingOf } from '../naming';
import { StepCard } from '../StepCard';
import { recordingOf } from '../rules/wiring';

export function NowStep({ desk }: StepProps): ReactElement {
  const { sheet, change } = desk;
  const { puzzle } = sheet;
  const { headline } = usePlan(sheet);
  const after = recordingOf(puzzle) ? ', after all the presses that you tried' : '';
  return (
    <StepCard
      desk={desk}
      title="How does it look now?"
      prompt={`Tap each ${thingOf(sheet)} until it matches your game${after}.`}
      board={<EditorBoard sheet={sheet} onTap={(cell) => change(() => cycleCell(puzzle, cell))} />}
      next="Next"
    >
      <div className="actions">
        <button type="button" className="button" onClick={() => change(() => clear(puzzle))}>
          Clear
        </button>
        <p className="note">{headline}</p>
      </div>
    </StepCard>
  );
}
