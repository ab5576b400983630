import { create, type Step } from '@lights/core';
import { range } from '@lights/core/internal';
import { useState, type ReactElement } from 'react';
import type { StepProps } from '../desk';
import { EditorBoard, PRESSED } from '../board/EditorBoard';
import { StateBoard } from '../board/StateBoard';
import { cellsOf } from '../rules/edits';
import { sheetOf } from '../sheet';
import { StepCard } from '../StepCard';
import { advancesOf, DRAWING_SIDE, setWiring, stepAt, toggleStep, wiringOf } from '../rules/wiring';
import { JugPresses } from './JugSteps';
import { PressRules } from './PressRules';
import { Recorder } from './Recorder';

export function PressesStep({ desk }: StepProps): ReactElement {
  if (desk.sheet.face === 'jug') return <JugPresses desk={desk} />;
  const wiring = wiringOf(desk.sheet.puzzle);
  if (wiring === 'record') return <Recorder desk={desk} />;
  return <Pattern desk={desk} isDrawn={wiring === 'draw'} />;
}

/** A press that does the same everywhere: a known pattern to try out, or one to draw. */
function Pattern({ desk, isDrawn }: StepProps & { readonly isDrawn: boolean }): ReactElement {
  const { sheet, change, isMaking } = desk;
  const { puzzle } = sheet;
  const cells = cellsOf(puzzle);
  const [picked, setPicked] = useState(-1);
  const middle = Math.floor(puzzle.rows / 2) * puzzle.cols + Math.floor(puzzle.cols / 2);
  const tried = [picked, middle].find((cell) => cells.includes(cell)) ?? cells[0];
  return (
    <StepCard
      desk={desk}
      title="What does a press change?"
      prompt={
        isDrawn
          ? 'Light the cells that change when the ringed one is pressed.'
          : `This is what a press of the ringed one changes. ${isMaking ? 'Should yours do' : 'Is yours'} the same?`
      }
      board={
        isDrawn ? (
          <Drawing desk={desk} />
        ) : (
          <StateBoard
            sheet={sheet}
            states={advancesOf(puzzle, tried)}
            marks={[[tried, PRESSED]]}
            onTap={setPicked}
          />
        )
      }
      next={isDrawn ? 'Next' : 'Yes, the same'}
    >
      <button
        type="button"
        className="button"
        onClick={() => change(() => setWiring(puzzle, 'record'), { press: 0 })}
      >
        No, let me record each press
      </button>
      <PressRules desk={desk} />
    </StepCard>
  );
}

function Drawing({ desk: { sheet, change } }: StepProps): ReactElement {
  const { puzzle } = sheet;
  const steps = new Set((puzzle.pattern as Step[]).map(String));
  const cells = range(DRAWING_SIDE ** 2).map((cell) => Number(steps.has(`${stepAt(cell)}`)));
  return (
    <EditorBoard
      name="Pattern"
      sheet={sheetOf(create({ rows: DRAWING_SIDE, cols: DRAWING_SIDE, cells }))}
      marks={[[(cells.length - 1) / 2, PRESSED]]}
      onTap={(cell) => change(() => toggleStep(puzzle, stepAt(cell)))}
    />
  );
}
