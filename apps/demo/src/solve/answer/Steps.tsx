import { pressOf, type Puzzle } from '@lights/core';
import { isMechanism } from '@lights/core/internal';
import type { ReactElement } from 'react';
import { StateBoard } from '../../editor/board/StateBoard';
import type { StepProps } from '../../editor/desk';
import { hasGauges } from '../../editor/face';
import { askAboutUnrecorded, moveName, times } from '../../editor/naming';
import { picturesOf } from '../../editor/rules/edits';
import { after, orderMatters } from '../../editor/rules/moves';
import { StepCard } from '../../editor/StepCard';
import { fitsGlance, Glance } from './Glance';
import { madeAfterTick, madeBeforeTick, movesOf, stepsOf, type PlanStep } from './plan';
import { Share } from './Share';

/** A long answer is listed so many steps at a time. */
const PAGE = 50;

/** The puzzle before the steps, and after each. */
function boardsAlong(start: Puzzle, steps: readonly PlanStep[]): Puzzle[] {
  const boards = [start];
  for (const [at, step] of steps.entries()) boards.push(after(boards[at], movesOf([step])));
  return boards;
}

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
  const listed = steps.slice(first, first + PAGE);
  const describe = (step: PlanStep): string =>
    sheet.face === 'jug'
      ? moveName(sheet, step.move)
      : `${moveName(sheet, step.move)}, ${times(step.times)}`;
  const tick = (at: number): void => desk.note({ made: madeAfterTick(sheet, steps, at) });
  const isOrdered = orderMatters(puzzle);
  const doubt = askAboutUnrecorded(sheet);

  // A mechanism shows where the step leads, to compare with the game. Lights show what to press.
  const looksAhead = isMechanism(puzzle) && next >= 0;
  const shownMoves = looksAhead ? madeAfterTick(sheet, steps, next) : made;
  const pressed = puzzle.buttons || next < 0 ? undefined : pressOf(puzzle, steps[next].move).press;
  const takesTaps = pressed !== undefined && !looksAhead;
  const boards =
    isOrdered && fitsGlance(puzzle)
      ? boardsAlong(after(puzzle, movesOf(steps.slice(0, first))), listed)
      : undefined;
  // On a cell, the mark of the goal would get in the way of comparing.
  const hidesGoal = typeof puzzle.goal === 'string' || (looksAhead && !hasGauges(sheet));
  const goals = hidesGoal ? [] : picturesOf(puzzle);

  function tap(cell: number): void {
    const at = steps.findIndex(({ move, done }) => move === cell && !done);
    if (at >= 0 && (at === next || !isOrdered)) tick(at);
  }

  function differ(): void {
    const last = shownMoves.at(-1);
    const doubted = last === undefined ? null : pressOf(puzzle, last).press;
    desk.note({ step: 'now', made: shownMoves, doubted });
  }

  return (
    <StepCard
      desk={desk}
      title={headline}
      prompt={
        <>
          <b className="guide-now">
            {next < 0 ? 'Solved.' : `Step ${next + 1} of ${steps.length}: ${describe(steps[next])}`}
          </b>
          {looksAhead && ' Then it looks like this.'}
        </>
      }
      board={
        <StateBoard
          sheet={sheet}
          name={looksAhead ? 'After this step' : 'Your board'}
          states={after(puzzle, shownMoves).cells}
          before={looksAhead ? after(puzzle, made).cells : undefined}
          goal={goals.length === 1 ? goals[0] : undefined}
          solution={takesTaps ? movesOf(steps.filter(({ done }) => !done)) : undefined}
          marks={pressed === undefined ? [] : [[pressed, { 'data-pressed': true }]]}
          onTap={takesTaps ? tap : undefined}
        />
      }
      onUndo={made.length ? () => desk.note({ made: madeBeforeTick(sheet) }) : undefined}
      next={next < 0 ? 'Solve another' : 'Done, next step'}
      onNext={() => (next < 0 ? desk.note({ step: 'start' }) : tick(next))}
      onBack={lastDone < 0 ? undefined : () => tick(lastDone)}
    >
      <button type="button" className="button" onClick={differ}>
        Mine looks different here
      </button>
      {doubt && <p className="note">{doubt}</p>}
      {steps.length > 1 && (
        <p className="note">
          {isOrdered
            ? `Press them in this order.${boards ? ' Beside each is the board after it.' : ''}`
            : 'Press them in any order, and tick each off.'}
        </p>
      )}
      <ol className="guide-list" start={first + 1}>
        {listed.map((step, offset) => (
          <li key={first + offset} aria-current={first + offset === next ? 'step' : undefined}>
            <label>
              <i>{first + offset + 1}</i>
              <span>{describe(step)}</span>
              {boards && (
                <Glance
                  sheet={sheet}
                  before={boards[offset].cells}
                  cells={boards[offset + 1].cells}
                />
              )}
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
