import { useAnswer } from '@lights/react';
import { createContext, useContext, type ReactElement } from 'react';
import { StateBoard } from '../../editor/board/StateBoard';
import type { StepProps } from '../../editor/desk';
import { Editor } from '../../editor/Editor';
import { askAboutUnrecorded, moveName, times } from '../../editor/naming';
import { setCell } from '../../editor/rules/edits';
import { StepCard } from '../../editor/StepCard';
import { StartChoice } from '../../editor/steps/StartChoice';
import { useDesk } from '../../editor/useDesk';
import { stepsOf } from '../../solve/answer/plan';
import { headlineOf } from '../../solve/answer/usePlan';
import { Problem } from '../../ui/Problem';
import { EXAMPLES } from '../work/examples';
import type { Working } from '../work/useWork';
import { checkSize, workOf, type Work } from '../work/work';
import { MAX_COUNT } from './count';
import { Dealer } from './Dealer';
import { study } from './study';

interface Ways {
  /** Puts other work in this one's place. */
  readonly begin: (work: Work) => void;
  readonly onDone: () => void;
}

const WaysContext = createContext<Ways>({ begin: () => {}, onDone: () => {} });

function BeginStep({ desk }: StepProps): ReactElement {
  const { begin, onDone } = useContext(WaysContext);
  return (
    <StepCard
      desk={desk}
      title="What will you make?"
      prompt="Change an example, or start from the nearest kind. Either takes the place of your present work, and Undo brings that back."
    >
      <div className="starts maker-examples">
        {EXAMPLES.map((example) => (
          <button
            key={example.title}
            type="button"
            onClick={() => {
              begin(example);
              onDone();
            }}
          >
            <img src={example.backdrop} alt="" />
            <b>{example.title}</b> <small>an example</small>
          </button>
        ))}
      </div>
      <StartChoice onStart={(sheet) => begin(workOf(sheet))} />
    </StepCard>
  );
}

function OpeningStep({ desk }: StepProps): ReactElement {
  const { sheet, change } = desk;
  return (
    <StepCard
      desk={desk}
      title="How does it look at the start?"
      prompt="Set it up as the player finds it. Or go on: the last step can deal a start for you."
      next="Next"
      board={
        <StateBoard
          sheet={sheet}
          onSet={(cell, state) => change(() => setCell(sheet.puzzle, cell, state))}
        />
      }
    />
  );
}

function describeCount(count: number | null | undefined): string {
  if (count === undefined) return 'Counting…';
  if (count === null) return 'There are too many boards to count the solutions that are as short.';
  const told = `There are ${count}${count === MAX_COUNT ? ' or more' : ''} shortest solutions.`;
  const same = 'The same presses in another order count as one.';
  return `${count === 1 ? 'It is the only shortest solution.' : told} ${same}`;
}

function SolutionStep({ desk }: StepProps): ReactElement {
  const { sheet } = desk;
  const { progress, answer = progress, error } = useAnswer(sheet.puzzle, study);
  const { solution, count } = answer ?? {};
  const moves = solution?.solvable ? solution.moves : [];
  const advice = 'Deal a start below, or go back and change the rules.';
  return (
    <StepCard
      desk={desk}
      title={solution ? headlineOf(solution) : error ? 'The solver failed' : 'Solving…'}
      prompt={solution && (moves.length ? describeCount(count) : advice)}
      board={<StateBoard sheet={sheet} name="The start" />}
      next="Set the scene"
      onNext={useContext(WaysContext).onDone}
    >
      <Problem>{error?.message ?? askAboutUnrecorded(sheet)}</Problem>
      {moves.length > 0 && (
        <ol className="maker-solution" aria-label="A shortest solution">
          {stepsOf(sheet, moves).map((step, at) => (
            <li key={at}>{`${moveName(sheet, step.move)}, ${times(step.times)}`}</li>
          ))}
        </ol>
      )}
      <Dealer desk={desk} />
    </StepCard>
  );
}

const VIEWS = { start: BeginStep, now: OpeningStep, answer: SolutionStep };

interface RulesPartProps extends Pick<Working, 'change' | 'amend' | 'undo'>, Pick<Ways, 'onDone'> {
  readonly work: Work;
}

/** The solve page's editor, with a first and a last step for someone who makes the puzzle. */
export function RulesPart({ work, change, amend, undo, onDone }: RulesPartProps): ReactElement {
  const desk = useDesk(work.sheet, {
    set: (sheet) => change((now) => ({ ...now, sheet: checkSize(sheet) })),
    amend: (sheet) => amend({ ...work, sheet }),
    undo,
  });
  return (
    <WaysContext.Provider value={{ begin: (next) => change(() => next), onDone }}>
      <Editor desk={{ ...desk, isMaking: true }} views={VIEWS} />
    </WaysContext.Provider>
  );
}
