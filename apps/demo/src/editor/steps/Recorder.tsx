import { statesOf } from '@lights/core';
import { useState, type ReactElement } from 'react';
import { Choice } from '../../ui/Choice';
import { count, presses as countPresses } from '../../ui/words';
import type { Notice, StepProps } from '../desk';
import { EditorBoard, type Marks } from '../board/EditorBoard';
import { mostStates } from '../rules/edits';
import { askAboutUnrecorded, cellName, listOf, pressName, thingOf } from '../naming';
import type { Sheet } from '../sheet';
import { StepCard } from '../StepCard';
import {
  advancesOf,
  canCopyPress,
  copyPress,
  pressesOf,
  recordStep,
  setPress,
  turnsOf,
} from '../rules/wiring';
import { PressRules } from './PressRules';

export const PRESSED = { 'data-pressed': true, 'aria-description': 'the pressed one' };

const MAX_TOLD = 5;

const waysOf = ({ face }: Sheet): string[] =>
  face === 'lamp' ? ['forward', 'back'] : ['clockwise', 'anticlockwise'];

function describePress(sheet: Sheet, move: number): string {
  const turns = turnsOf(sheet.puzzle, move);
  if (!turns.length) return 'Nothing recorded yet.';
  if (turns.length > MAX_TOLD) return `Recorded: ${turns.length} change.`;
  const [forward, back] = waysOf(sheet);
  const told = turns.map(([cell, by]) =>
    statesOf(sheet.puzzle, cell) > 2
      ? `${cellName(sheet, cell)} (${count(Math.abs(by), 'step')} ${by > 0 ? forward : back})`
      : cellName(sheet, cell),
  );
  return `Recorded: ${listOf(told)}.`;
}

function describeEnd(sheet: Sheet): Notice {
  const doubt = askAboutUnrecorded(sheet);
  const total = countPresses(pressesOf(sheet.puzzle).length);
  return { text: doubt ? `Recording done. ${doubt}` : `Recording done: ${total}.` };
}

/** Walks through the presses, for someone who tries each in their game and shows what it did. */
export function Recorder({ desk }: StepProps): ReactElement {
  const { sheet, change, note } = desk;
  const { puzzle } = sheet;
  const [step, setStep] = useState(1);
  const presses = pressesOf(puzzle);
  const at = Math.max(0, presses.indexOf(sheet.press));
  const move = presses[at];
  const isLast = at === presses.length - 1;
  const turns = mostStates(puzzle) > 2;
  const [forward, back] = waysOf(sheet);

  const amounts: Marks = turnsOf(puzzle, move)
    .filter(([cell]) => statesOf(puzzle, cell) > 2)
    .map(([cell, by]) => [cell, { 'data-by': by > 0 ? `+${by}` : `−${-by}` }]);

  function copyToOthers(): void {
    const copied = copyPress(puzzle, move);
    change(() => copied, { step: 'now' }, describeEnd({ ...sheet, puzzle: copied }));
  }

  return (
    <StepCard
      desk={desk}
      title={`Press ${at + 1} of ${presses.length}: ${pressName(sheet, move)}`}
      prompt={`Press it once in your game. Then tap each ${thingOf(sheet)} that changed${turns ? ', once for each step that it moved' : ''}.`}
      board={
        <EditorBoard
          name="What changed"
          sheet={sheet}
          shows={{ cells: advancesOf(puzzle, move) }}
          marks={puzzle.buttons ? amounts : [...amounts, [move, PRESSED]]}
          onTap={(cell) => change(() => recordStep(puzzle, move, cell, turns ? step : 1))}
        />
      }
      next={isLast ? 'Finish recording' : 'Next press'}
      onNext={() =>
        isLast ? note({ step: 'now' }, describeEnd(sheet)) : note({ press: presses[at + 1] })
      }
      onBack={at ? () => note({ press: presses[at - 1] }) : undefined}
    >
      {turns && (
        <Choice
          legend="A tap moves it one step"
          value={step}
          options={[
            [1, `↻ ${forward}`],
            [-1, `↺ ${back}`],
          ]}
          onChange={setStep}
        />
      )}
      <div className="actions even">
        {canCopyPress(puzzle, move) && (
          <button type="button" className="button" onClick={copyToOthers}>
            The rest do the same
          </button>
        )}
        <button
          type="button"
          className="button"
          onClick={() => change(() => setPress(puzzle, move, []))}
        >
          Clear
        </button>
      </div>
      <p role="status" className="note">
        {describePress(sheet, move)}
      </p>
      <PressRules desk={desk} />
    </StepCard>
  );
}
