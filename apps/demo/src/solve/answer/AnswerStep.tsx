import type { ReactElement } from 'react';
import type { StepProps } from '../../editor/desk';
import { StateBoard } from '../../editor/board/StateBoard';
import { StepCard } from '../../editor/StepCard';
import { NoSolution } from './NoSolution';
import { Share } from './Share';
import { Steps } from './Steps';
import { usePlan } from './usePlan';

export function AnswerStep({ desk }: StepProps): ReactElement {
  const { sheet } = desk;
  const { answer, headline, retry } = usePlan(sheet);
  if (answer?.solvable === false) return <NoSolution {...{ desk, answer, headline }} />;
  if (answer?.solvable && answer.moves.length) {
    return <Steps desk={desk} moves={answer.moves} headline={headline} />;
  }
  return (
    <StepCard
      desk={desk}
      title={headline}
      prompt={
        answer &&
        (answer.solvable
          ? 'If yours is not, show how it looks under Now, and check the Goal.'
          : 'It has too many boards to try them all, so it may still have a solution.')
      }
      board={<StateBoard sheet={sheet} />}
      next={retry && 'Try again'}
      onNext={retry}
    >
      <Share sheet={sheet} />
    </StepCard>
  );
}
