import type { ReactElement, ReactNode } from 'react';
import { Page, Stage } from '../shell/Page';
import { showingGame } from '../shell/showGame';
import { Card } from '../ui/Card';
import { AnswerTable } from './AnswerTable';
import { PHASES, type Stage as Step } from './chase';

const STEPS = {
  chase: 'Chase the lights down: press under each lit cell, one row at a time.',
  top: 'Find the bottom row in the table, and press its answer in the top row.',
  finish: 'Chase the lights down once more. This time they all go out.',
};

interface ClassroomProps {
  readonly lead: string;
  readonly board: ReactNode;
  readonly coach: string;
  /** The step and the row of the table to point at. */
  readonly phase?: Step['phase'];
  readonly answer?: readonly number[];
  readonly onRestart: () => void;
  readonly onNewGame: () => void;
  /** The way on. */
  readonly children: ReactNode;
}

/** A board with the table and the method beside it. */
export function Classroom(props: ClassroomProps): ReactElement {
  return (
    <Page title="Chase the lights" lead={props.lead}>
      <Stage
        game={
          <div className="card lesson">
            {props.board}
            <p className="coach" role="status">
              {props.coach}
            </p>
          </div>
        }
      >
        <Card>
          <AnswerTable current={props.answer} />
          <div className="actions even">
            <button type="button" className="button" onClick={showingGame(props.onRestart)}>
              Start over
            </button>
            <button type="button" className="button" onClick={showingGame(props.onNewGame)}>
              Another board
            </button>
            {props.children}
          </div>
        </Card>
        <Card title="The method">
          <ol className="steps">
            {PHASES.map((phase) => (
              <li key={phase} aria-current={phase === props.phase ? 'step' : undefined}>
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
