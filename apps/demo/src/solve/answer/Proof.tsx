import type { Invariant, Proof as ProofData } from '@lights/core';
import type { ReactElement } from 'react';
import { Choice } from '../../ui/Choice';
import { capital, count } from '../../ui/words';
import type { Marks } from '../../editor/board/EditorBoard';
import { hasGauges } from '../../editor/face';
import { cellName, listOf, stateName } from '../../editor/naming';
import type { Sheet } from '../../editor/sheet';

function explain({ boardSum, goalSum, modulus }: Invariant): string {
  const parity = (sum: number): string => (sum ? 'an odd' : 'an even');
  return modulus === 2
    ? `Every press flips an even number of the framed cells. Now ${parity(boardSum)} number of them are lit, and the goal needs ${parity(goalSum)} number.`
    : `Multiply each framed cell’s position, counted from 0, by its mark, add up, and divide by ${modulus}. No press changes the remainder. It is ${boardSum} now, and the goal needs ${goalSum}.`;
}

function reasonOf(proof: ProofData, part: number): string {
  switch (proof.type) {
    case 'invariant':
      return explain(proof.invariants[part] ?? proof.invariants[0]);
    case 'no-last-move':
      return 'No press of a lit cell can be the last one: each would leave the board short of its goal.';
    case 'totals':
      return 'However often each press is made, the moves do not add up to the goal.';
    case 'pieces':
      return 'Presses only move the pieces about, and the goal needs a piece where none of its kind can come.';
    case 'exhausted':
      return proof.fromGoal
        ? `The goal can be reached from ${count(proof.boards, 'board')}, and this is not among them.`
        : `The presses lead to ${count(proof.boards, 'board')} in all, and the goal is not among them.`;
  }
}

/** A frame on each cell of one part of a proof. */
export function proofMarks(proof: ProofData, part: number): Marks {
  if (proof.type !== 'invariant') return [];
  const { weights, modulus } = proof.invariants[part] ?? proof.invariants[0];
  return [...weights.entries()]
    .filter(([, weight]) => weight)
    .map(([cell, weight]) => [
      cell,
      {
        'data-weight': modulus > 2 ? `×${weight}` : '',
        'aria-description': `framed, weight ${weight}`,
      },
    ]);
}

interface ProofProps {
  readonly sheet: Sheet;
  readonly proof: ProofData;
  /** Which of the proof's parts is on the board, while it is open. */
  readonly part: number | undefined;
  readonly onPart: (part: number | undefined) => void;
}

export function Proof({ sheet, proof, part, onPart }: ProofProps): ReactElement {
  const isSame = sheet.puzzle.goal === 'same';
  return (
    <details onToggle={({ currentTarget }) => onPart(currentTarget.open ? 0 : undefined)}>
      <summary>Why it cannot be solved</summary>
      {proof.type === 'invariant' && proof.invariants.length > 1 && (
        <Choice
          legend={isSame ? 'The proof that they cannot all be' : 'The proof for'}
          look="chips"
          value={part}
          options={proof.invariants.map(({ endState, modulus }, index) => [
            index,
            isSame ? capital(stateName(sheet, endState, modulus)) : `Goal ${endState + 1}`,
          ])}
          onChange={onPart}
        />
      )}
      <p>{reasonOf(proof, part ?? 0)}</p>
      {/* A gauge has no corner for its mark. */}
      {hasGauges(sheet) && (
        <p className="note">
          {listOf(
            proofMarks(proof, part ?? 0).map(
              ([cell, mark]) => `${cellName(sheet, cell)} ${mark['data-weight']}`,
            ),
          )}
        </p>
      )}
    </details>
  );
}
