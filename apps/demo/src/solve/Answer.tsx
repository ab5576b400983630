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
  /** Whether the board is showing the answer's marks, and not the goal or a recording. */
  readonly marked: boolean;
  readonly onRepair: (cells: number[]) => void;
}

export function Answer({ puzzle, solving, marked, onRepair }: AnswerProps): ReactElement {
  const { answer, headline, part, setPart } = solving;
  const code = encode(puzzle);
  return (
    <section className="card lit answer">
      <h2 aria-live="polite">{headline}</h2>
      {!marked && <p>Choose Lights, above the board, to see more.</p>}
      {marked && answer?.solvable === false && (
        <WhyNot {...{ puzzle, answer, part, onRepair }} onPart={setPart} />
      )}
      {marked && (!answer || (answer.solvable && answer.moves.length > 0)) && (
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
