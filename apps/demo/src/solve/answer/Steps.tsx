import type { ReactElement } from 'react';
import type { StepProps } from '../../editor/desk';
import { EditorBoard } from '../../editor/board/EditorBoard';
import { askAboutUnrecorded, pressName, times } from '../../editor/naming';
import { StepCard } from '../../editor/StepCard';
import { cellsAfter, madeAfterTick, movesOf, stepsOf, type PlanStep } from './plan';
import { Share } from './Share';

/** A long answer is listed so many steps at a time. */
const PAGE = 50;

interface StepsProps extends StepProps {
  readonly moves: readonly number[];
  readonly headline: string;
}

/** The numbered steps. Each is ticked in the list, on the board or with the button that leads on. */
export function Steps({ desk, moves, headline }: StepsProps): ReactElement {
  const { sheet } = desk;
  const { puzzle, made } = sheet;
  const steps = stepsOf(sheet, moves);
  const next = steps.findIndex(({ done }) => !done);
  const lastDone = steps.findLastIndex(({ done }) => done);
  const first = PAGE * Math.floor((next < 0 ? lastDone : next) / PAGE);
  const describe = (step: PlanStep): string =>
    `${pressName(sheet, step.move)}, ${times(step.times)}`;
  const tick = (at: number): void => desk.note({ made: madeAfterTick(sheet, steps, at) });
  const pressesCells = !puzzle.buttons && next >= 0;
  const doubt = askAboutUnrecorded(sheet);

  function tap(cell: number): void {
    const at = steps.findIndex(({ move, done }) => move === cell && !done);
    if (at >= 0 && (at === next || !puzzle.litOnly)) tick(at);
  }

  return (
    <StepCard
      desk={desk}
      title={headline}
      prompt={
        <b className="guide-now">
          {next < 0 ? 'Solved.' : `Step ${next + 1} of ${steps.length}: ${describe(steps[next])}`}
        </b>
      }
      board={
        <EditorBoard
          sheet={sheet}
          shows={{ cells: cellsAfter(puzzle, made), goal: puzzle.goal }}
          solution={pressesCells ? movesOf(steps.filter(({ done }) => !done)) : undefined}
          marks={pressesCells ? [[steps[next].move, { 'data-pressed': true }]] : []}
          onTap={pressesCells ? tap : undefined}
        />
      }
      next={next < 0 ? 'Solve another' : 'Done, next step'}
      onNext={() => (next < 0 ? desk.note({ step: 'start' }) : tick(next))}
      onBack={lastDone < 0 ? undefined : () => tick(lastDone)}
    >
      {doubt && <p className="note">{doubt}</p>}
      {steps.length > 1 && (
        <p className="note">
          {puzzle.litOnly
            ? 'Press them in this order.'
            : 'Press them in any order, and tick each off.'}
        </p>
      )}
      <ol className="guide-list" start={first + 1}>
        {steps.slice(first, first + PAGE).map((step, offset) => (
          <li key={first + offset} aria-current={first + offset === next ? 'step' : undefined}>
            <label>
              <i>{first + offset + 1}</i>
              <span>{describe(step)}</span>
              <input type="checkbox" checked={step.done} onChange={() => tick(first + offset)} />
            </label>
          </li>
        ))}
      </ol>
      {steps.length > first + PAGE && (
        <p className="note">{steps.length - first - PAGE} more follow.</p>
      )}
      <Share sheet={sheet} />
    </StepCard>
  );
}
