import { encode, type Puzzle } from '@lights/core';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { addressOf } from '../link/links';
import { CopyButton } from '../ui/CopyButton';
import type { Solving } from './useSolution';
import { WhyNot } from './WhyNot';

interface AnswerProps {
  readonly puzzle: Puzzle;
  readonly solving: Solving;
  readonly onRepair: (cells: number[]) => void;
}

export function Answer({ puzzle, solving, onRepair }: AnswerProps): ReactElement {
  const { answer, headline, part, setPart } = solving;
  const code = encode(puzzle);
  return (
    <section className="card lit answer">
      <h2 aria-live="polite">{headline}</h2>
      {answer?.solvable === false && (
        <WhyNot {...{ puzzle, answer, part, onRepair }} onPart={setPart} />
      )}
      {(!answer || (answer.solvable && answer.moves.length > 0)) && (
        <p>
          {puzzle.litOnly
            ? 'The order matters: start at the solid ring.'
            : 'Press the ringed cells, in any order.'}
        </p>
      )}
      <div className="actions">
        <Link href={`/g/${code}`} className="button">
          Play it
        </Link>
        <CopyButton name="Link to this board" text={() => addressOf(`/solve/${code}`)}>
          Copy a link
        </CopyButton>
      </div>
    </section>
  );
}
