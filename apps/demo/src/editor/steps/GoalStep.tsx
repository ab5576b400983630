import type { GoalName } from '@lights/core';
import type { ReactElement } from 'react';
import { Choice } from '../../ui/Choice';
import type { StepProps } from '../desk';
import { EditorBoard, type Marks } from '../board/EditorBoard';
import { advanceGoal, cycleGoal, mostStates, pictureOf, setGoal } from '../rules/edits';
import { stateName, thingOf } from '../naming';
import type { Sheet } from '../sheet';
import { StepCard } from '../StepCard';

const OPEN = { 'data-open': true, 'aria-description': 'does not matter' };

export function goalName(sheet: Sheet, goal: GoalName | 'picture'): string {
  if (goal === 'picture') return 'A picture that I draw';
  if (goal === 'same') return 'All the same';
  return `All ${stateName(sheet, goal === 'on' ? 1 : 0, mostStates(sheet.puzzle))}`;
}

export function GoalStep({ desk }: StepProps): ReactElement {
  const { sheet, change } = desk;
  const { puzzle } = sheet;
  const { goal, states } = puzzle;
  const picture = pictureOf(puzzle);
  const open: Marks = picture.flatMap((state, cell) => (state === null ? [[cell, OPEN]] : []));
  const goals = (['off', 'on', 'same', 'picture'] as const).filter(
    (name) => name !== 'same' || typeof states === 'number',
  );
  return (
    <StepCard
      desk={desk}
      title="How must it look to win?"
      prompt={`Choose below, or tap each ${thingOf(sheet)} into place. Tap on to the dash for one that does not matter.`}
      board={
        <EditorBoard
          name="The goal"
          sheet={sheet}
          shows={{ cells: picture.map((state) => state ?? 0) }}
          marks={open}
          onTap={(cell) => change(() => cycleGoal(puzzle, cell))}
        />
      }
      next="Solve it"
    >
      <Choice<GoalName | 'picture'>
        legend="The goal is"
        look="chips"
        value={typeof goal === 'string' ? goal : 'picture'}
        options={goals.map((name) => [name, goalName(sheet, name)])}
        onChange={(next) => change(() => setGoal(puzzle, next))}
      />
      {mostStates(puzzle) > 2 && (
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
    </StepCard>
  );
}
