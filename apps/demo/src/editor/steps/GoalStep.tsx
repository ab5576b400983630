import type { GoalName } from '@lights/core';
import type { ReactElement } from 'react';
import { Choice } from '../../ui/Choice';
import { StateBoard } from '../board/StateBoard';
import type { StepProps } from '../desk';
import { hasGauges } from '../face';
import { stateName, thingOf } from '../naming';
import { advanceGoal, drawGoal, edit, picturesOf, mostStates, setGoal } from '../rules/edits';
import type { Sheet } from '../sheet';
import { StepCard, type Onward } from '../StepCard';
import { More } from './More';
import { Pictures } from './Pictures';

export function goalName(sheet: Sheet, goal: GoalName | 'picture'): string {
  if (goal === 'picture') return 'A picture that I draw';
  if (goal === 'same') return 'All the same';
  return `All ${stateName(sheet, goal === 'on' ? 1 : 0, mostStates(sheet.puzzle))}`;
}

function promptOf(sheet: Sheet): string {
  const thing = thingOf(sheet);
  if (sheet.face === 'jug') return 'Show how much a jug must hold. Leave the others at “any”.';
  if (hasGauges(sheet)) return `Put each ${thing} where it must be, or at “any”.`;
  return `${sheet.swaps ? 'Tap' : 'Choose below, or tap'} each ${thing} into place. Tap on to the dash for one that does not matter.`;
}

export function GoalStep({ desk, next = 'Next', onNext }: StepProps & Onward): ReactElement {
  const { sheet, change } = desk;
  const { puzzle } = sheet;
  const { goal, states, forbidden = [] } = puzzle;
  const [picture, ...others] = picturesOf(puzzle);
  const hasNames = !sheet.swaps && sheet.face !== 'jug';
  const goals = (
    hasGauges(sheet)
      ? (['off', 'same', 'picture'] as const)
      : (['off', 'on', 'same', 'picture'] as const)
  ).filter((name) => name !== 'same' || typeof states === 'number');
  return (
    <StepCard
      {...{ desk, next, onNext }}
      title="How must it look to win?"
      prompt={promptOf(sheet)}
      board={
        <StateBoard
          name="The goal"
          sheet={sheet}
          states={picture}
          takesAny
          onSet={(cell, state) => change(() => drawGoal(puzzle, picture.with(cell, state)))}
        />
      }
    >
      {hasNames && (
        <Choice<GoalName | 'picture'>
          legend="The goal is"
          look="chips"
          value={typeof goal === 'string' ? goal : 'picture'}
          options={goals.map((name) => [name, goalName(sheet, name)])}
          onChange={(name) => change(() => setGoal(puzzle, name))}
        />
      )}
      {hasNames && mostStates(puzzle) > 2 && (
        <div className="actions">
          <button
            type="button"
            className="button"
            onClick={() => change(() => advanceGoal(puzzle))}
          >
            Move them all one step
          </button>
        </div>
      )}
      {goal !== 'same' && (
        <More summary="More: other ways to win" isInUse={others.length > 0}>
          <p className="note">Any of these wins too.</p>
          <Pictures
            sheet={sheet}
            name="Other goal"
            pictures={others}
            onChange={(drawn) => change(() => edit(puzzle, { goal: [picture, ...drawn] }))}
          />
        </More>
      )}
      <More summary="More: boards to keep away from" isInUse={forbidden.length > 0}>
        <p className="note">No press may lead to one of these. Show only the part that matters.</p>
        <Pictures
          sheet={sheet}
          name="Forbidden board"
          pictures={forbidden}
          onChange={(drawn) => change(() => edit(puzzle, { forbidden: drawn }))}
        />
      </More>
    </StepCard>
  );
}
