import { useState, type ReactElement } from 'react';
import { Choice } from '../../ui/Choice';
import { presses as countPresses } from '../../ui/words';
import type { Notice, StepProps } from '../desk';
import { hasGauges } from '../face';
import { askAboutUnrecorded, pressName } from '../naming';
import { partsAt } from '../rules/press';
import { canCopyPress, copyPress, pressesOf, setPress } from '../rules/wiring';
import type { Sheet } from '../sheet';
import { StepCard } from '../StepCard';
import { describePress } from './describePress';
import { More } from './More';
import { PressExtras } from './PressExtras';
import { PressRules } from './PressRules';
import { showShifts, useSwaps, useTurns } from './showing';

function describeEnd(sheet: Sheet): Notice {
  const doubt = askAboutUnrecorded(sheet);
  const total = countPresses(pressesOf(sheet.puzzle).length);
  return { text: doubt ? `Recording done. ${doubt}` : `Recording done: ${total}.` };
}

/** Walks through the presses, for someone who tries each in their game and shows what it did. */
export function Recorder({ desk }: StepProps): ReactElement {
  const { sheet, change, note } = desk;
  const { puzzle } = sheet;
  const presses = pressesOf(puzzle);
  const at = Math.max(0, presses.indexOf(sheet.press));
  const move = presses[at];
  const isLast = at === presses.length - 1;
  const { when, add, repeat, cycles, set } = partsAt(puzzle, move);

  const [chosen, setChosen] = useState<{ move: number; isSwap: boolean }>();
  const isSwap =
    chosen?.move === move ? chosen.isSwap : cycles.length > 0 || (sheet.swaps && !add.length);
  const swaps = useSwaps(desk, move);
  const turns = useTurns(desk, move);
  const { prompt, board, controls } = isSwap
    ? swaps
    : hasGauges(sheet)
      ? showShifts(desk, move)
      : turns;

  function copyToOthers(): void {
    const copied = copyPress(puzzle, move);
    change(() => copied, { step: 'now' }, describeEnd({ ...sheet, puzzle: copied }));
  }

  return (
    <StepCard
      {...{ desk, prompt, board }}
      title={`Press ${at + 1} of ${presses.length}: ${pressName(sheet, move)}`}
      next={isLast ? 'Finish recording' : 'Next press'}
      onNext={() =>
        isLast ? note({ step: 'now' }, describeEnd(sheet)) : note({ press: presses[at + 1] })
      }
      onBack={at ? () => note({ press: presses[at - 1] }) : undefined}
    >
      {controls}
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
      {!hasGauges(sheet) && !sheet.swaps && <PressRules desk={desk} />}
      <More
        key={move}
        summary="More about this press"
        isInUse={when.length > 0 || repeat || set.length > 0}
      >
        <Choice
          legend="Show how it"
          value={isSwap}
          options={[
            [false, 'Changes things'],
            [true, 'Moves them about'],
          ]}
          onChange={(next) => setChosen({ move, isSwap: next })}
        />
        <PressExtras desk={desk} move={move} />
      </More>
    </StepCard>
  );
}
