import type { Puzzle } from '@lights/core';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { StepProps } from '../../editor/desk';
import { edit } from '../../editor/rules/edits';
import { problemOf } from '../../ui/attempt';
import { Problem } from '../../ui/Problem';
import { Stepper } from '../../ui/Stepper';
import { useMessage } from '../../ui/useMessage';
import { inWorker } from './study';

const MAX_LENGTH = 200;

/** Deals a start of a chosen length, with one shortest solution. */
export function Dealer({ desk }: StepProps): ReactElement {
  const { puzzle } = desk.sheet;
  const [length, setLength] = useState(4);
  const [dealingFor, setDealingFor] = useState<Puzzle>();
  const [problem, setProblem] = useMessage();
  const dealing = useRef<AbortController>(undefined);
  // A deal must not land on rules that have changed since.
  const code = JSON.stringify(puzzle);
  useEffect(() => () => dealing.current?.abort(), [code]);

  function deal(): void {
    dealing.current?.abort();
    dealing.current = new AbortController();
    setDealingFor(puzzle);
    inWorker('deal', puzzle, length, dealing.current.signal)
      .then(
        (cells) => desk.change(() => edit(puzzle, { cells })),
        (error) =>
          setProblem(`No start was dealt. ${problemOf(error)} Par is the number of presses.`),
      )
      .finally(() => setDealingFor(undefined));
  }

  return (
    <div className="maker-deal ruled">
      <Stepper label="Presses to solve it" value={length} max={MAX_LENGTH} onChange={setLength} />
      <button type="button" className="button" onClick={deal}>
        Deal a start
      </button>
      <p role="status" className="note">
        {JSON.stringify(dealingFor) === code
          ? 'Dealing…'
          : 'A dealt start takes just so many presses, and has one shortest solution.'}
      </p>
      <Problem>{problem}</Problem>
    </div>
  );
}
