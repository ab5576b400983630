import { ToggleBoard, useTogglePuzzle } from '@lights/react';
import { useMemo, useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { Page, Stage } from '../shell/Page';
import { gameKey } from '../storage/gameKeys';
import { useTheme } from '../storage/settings';
import { Card } from '../ui/Card';
import { AnswerTable } from './AnswerTable';
import { LESSON_SEED, PHASES, planOf, SIDE, stageAfter, type Stage as Step } from './chase';
import { columns } from './columns';

const STEPS = {
  chase: 'Chase the lights down: press under each lit cell, one row at a time.',
  top: 'Find the bottom row in the table, and press its answer in the top row.',
  finish: 'Chase the lights down once more. This time they all go out.',
};

function coach(step: Step | undefined, strayed: boolean): string {
  if (!step) return 'All out! This works on every classic board that can be solved.';
  const row = Math.floor(step.cells[0] / SIDE);
  const why = row ? `Row ${row} is still lit.` : 'Only the bottom row was left.';
  return `${strayed ? 'Not that one.' : why} In row ${row + 1}, press ${columns(step.cells)}.`;
}

export default function LessonPage(): ReactElement {
  const { game, start, moves, play, restart, newGame } = useTogglePuzzle({
    preset: 'classic',
    seed: LESSON_SEED,
    storageKey: gameKey('/lesson'),
  });
  const [strayedOn, setStrayedOn] = useState<unknown>();
  const plan = useMemo(() => planOf(start), [start]);
  const step = stageAfter(plan, moves);
  const answer =
    step?.phase === 'top' ? plan.find(({ phase }) => phase === 'top')?.cells : undefined;

  return (
    <Page
      title="Chase the lights"
      lead="Three steps that solve any classic board. Follow the rings."
    >
      <Stage
        game={
          <div className="card lesson">
            <ToggleBoard
              game={game}
              theme={useTheme()}
              solution={step?.cells}
              onPlay={
                step && ((cell) => (step.cells.includes(cell) ? play(cell) : setStrayedOn(game)))
              }
            />
            <p className="coach" role="status">
              {coach(step, strayedOn === game)}
            </p>
          </div>
        }
      >
        <Card>
          <AnswerTable current={answer} />
          <div className="actions even">
            <button type="button" className="button" onClick={restart}>
              Start over
            </button>
            <button type="button" className="button" onClick={newGame}>
              Another board
            </button>
            {!step && (
              <Link href="/play/classic" className="button primary">
                Try it alone
              </Link>
            )}
          </div>
        </Card>
        <Card title="The method">
          <ol className="steps">
            {PHASES.map((phase) => (
              <li key={phase} aria-current={phase === step?.phase ? 'step' : undefined}>
                {STEPS[phase]}
              </li>
            ))}
          </ol>
          <p className="note">
            Chasing always wins, but seldom at par: a cell pressed twice is two presses wasted.
          </p>
        </Card>
      </Stage>
    </Page>
  );
}
