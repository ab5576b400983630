import { statesOf, type Invariant, type Puzzle, type Unsolvable } from '@lights/core';
import type { ReactElement } from 'react';
import { Choice } from '../ui/Choice';
import { capital, count, placeOf } from '../ui/words';
import { stateName } from './EditorBoard';

const MAX_LISTED = 6;

function explain({ boardSum, goalSum }: Invariant, states: number): string {
  const parity = (sum: number): string => (sum ? 'an odd' : 'an even');
  return states === 2
    ? `Every press flips an even number of the framed cells. Now ${parity(boardSum)} number of them are lit, and the goal needs ${parity(goalSum)} number.`
    : `Multiply each framed cell’s state by its mark, add up, and divide by ${states}. No press changes the remainder. It is ${boardSum} now, and the goal needs ${goalSum}.`;
}

interface WhyNotProps {
  readonly puzzle: Puzzle;
  readonly answer: Unsolvable;
  /** Which of the proof's parts is on the board. */
  readonly part: number;
  readonly onPart: (part: number) => void;
  readonly onRepair: (cells: number[]) => void;
}

export function WhyNot({ puzzle, answer, part, onPart, onRepair }: WhyNotProps): ReactElement {
  const { proof, repair } = answer;
  const { cols } = puzzle;
  const states = statesOf(puzzle, 0);
  const listed = repair
    .slice(0, MAX_LISTED)
    .map(({ cell, state }) => `${placeOf(cell, cols)} (should be ${stateName(state, states)})`);

  function mend(): void {
    const cells = [...puzzle.cells];
    for (const { cell, state } of repair) cells[cell] = state;
    onRepair(cells);
  }

  return (
    <>
      {proof.type === 'invariant' && proof.invariants.length > 1 && (
        <Choice
          legend="The proof that they cannot all be"
          look="chips"
          value={part}
          options={proof.invariants.map(({ endState }, index) => [
            index,
            capital(stateName(endState, states)),
          ])}
          onChange={onPart}
        />
      )}
      <p>
        {proof.type === 'invariant'
          ? explain(proof.invariants[part], states)
          : proof.type === 'no-last-move'
            ? 'No press of a lit cell can be the last one: each would leave the board short of its goal.'
            : `Pressing lit cells leads to ${count(proof.boards, 'board')}, and the goal is not among them.`}
      </p>
      {repair.length > 0 && (
        <>
          <p>
            <b>Check the cells marked “?”.</b>{' '}
            {repair.length > 1
              ? 'It can be solved with changes at'
              : 'One wrong cell is enough to cause this, such as'}{' '}
            {listed.join('; ')}
            {repair.length > MAX_LISTED && `, and ${repair.length - MAX_LISTED} more`}. If they are
            right, check the rules.
          </p>
          <div className="actions">
            <button type="button" className="button" onClick={mend}>
              Make {repair.length > 1 ? 'these changes' : 'this change'}
            </button>
          </div>
        </>
      )}
    </>
  );
}
