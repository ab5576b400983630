import { create, type Puzzle, type Solution } from '@lights/core';
import { range } from '@lights/core/internal';
import { solveToggle, useAnswer } from '@lights/react';
import { useMemo, useState, type ReactElement } from 'react';
import { headlineOf } from '../../solve/answer/usePlan';
import { attempt, problemOf } from '../../ui/attempt';
import { Check } from '../../ui/Check';
import { Select } from '../../ui/Select';
import { Stepper } from '../../ui/Stepper';
import type { Account } from '../../ui/WhatWasRead';
import { count } from '../../ui/words';
import { accountOf } from '../doubts';
import { PictureDialog } from '../PictureDialog';
import { HOLE, swap, type Sketch } from '../sketch';
import type { Advice, Answer, Face, Sitting } from '../types';
import { useSketch } from '../useSketch';

export interface ToggleSubject {
  readonly kind: 'toggle';
  readonly onBoard: (puzzle: Puzzle, account: Partial<Account>) => void;
}

const MAX_STATES = 9;
const PATTERNS = {
  plus: 'A plus',
  x: 'An X',
  square: 'A square',
  lines: 'Its lines',
  knight: 'Knight moves',
};

const UNASKED: Answer = {
  headline: 'What follows the last state?',
  detail: 'If a cell comes round to 0, tick the box. If not, choose Use board.',
};

const HOLE_FACE: Face = { sign: 'hole', name: 'hole' };
const LAMP_FACES: readonly Face[] = [
  { sign: 'off', name: 'unlit' },
  { sign: 'on', name: 'lit' },
];

const lampFace = (state: number): Face => LAMP_FACES[state] ?? HOLE_FACE;
const stateFace = (state: number): Face =>
  state === HOLE ? HOLE_FACE : { sign: `${state}`, name: `state ${state}` };

function puzzleOf({ rows, cols, cells, states }: Sketch, pattern: keyof typeof PATTERNS): Puzzle {
  const holes = range(cells.length).filter((cell) => cells[cell] === HOLE);
  const board = { rows, cols, states, holes, cells: cells.map((state) => Math.max(state, 0)) };
  return create({ ...board, pattern, goal: 'off' });
}

function answerOf(solution: Solution): Answer {
  const headline = headlineOf(solution);
  if (!solution.solvable) return { headline, detail: 'Check the cells, and what a press changes.' };
  const times = new Map<number, number>();
  for (const cell of solution.moves) times.set(cell, (times.get(cell) ?? 0) + 1);
  const advice = new Map<number, Advice>();
  for (const [cell, often] of times) {
    const text = often > 1 ? `×${often}` : '';
    advice.set(cell, { kind: 'press', text, name: `press ${count(often, 'time')}` });
  }
  const detail = times.size ? 'Press each ring, in any order, to turn all off.' : undefined;
  return { headline, detail, advice, first: solution.moves[0] };
}

export function TogglePicture(props: ToggleSubject & { readonly sitting: Sitting }): ReactElement {
  const { sitting, onBoard } = props;
  const sketching = useSketch(sitting.picture, 'toggle');
  const { sketch, edit, reread } = sketching;
  const [pattern, setPattern] = useState<keyof typeof PATTERNS>('plus');
  const board = useMemo(
    () => sketch && attempt(() => puzzleOf(sketch, pattern)),
    [sketch, pattern],
  );
  const puzzle = board?.value;
  const states = sketch?.states ?? 2;
  // A picture does not show whether cells come round, and an answer that takes it so may jam.
  const [comesRound, setComesRound] = useState(false);
  const isKnown = states <= 2 || comesRound;
  const { answer: solution, error } = useAnswer(isKnown ? puzzle : undefined, solveToggle);
  const answer = useMemo(
    () => (isKnown ? solution && answerOf(solution) : UNASKED),
    [isKnown, solution],
  );
  const problem = board?.problem ?? (error && problemOf(error));

  function handOver(read: Sketch): void {
    onBoard(puzzleOf(read, pattern), { ...accountOf(read), swap: () => handOver(swap(read)) });
  }

  return (
    <PictureDialog
      sitting={sitting}
      sketching={sketching}
      answer={answer ?? { headline: problem ?? 'Solving…' }}
      faceOf={states > 2 ? stateFace : lampFace}
      onUse={sketch && puzzle && (() => handOver(sketch))}
      setup={
        <Stepper
          label="States"
          value={states}
          min={2}
          max={MAX_STATES}
          onChange={(next) => reread({ states: next })}
        />
      }
    >
      {states > 2 && (
        <Check checked={comesRound} onChange={setComesRound}>
          Cells come round to 0, and go one way only
        </Check>
      )}
      <div className="picture-pair">
        <Select label="A press changes" value={pattern} options={PATTERNS} onChange={setPattern} />
        <button type="button" className="button" onClick={() => sketch && edit(swap(sketch))}>
          {states > 2 ? 'Shift the states' : 'Swap lit and unlit'}
        </button>
      </div>
    </PictureDialog>
  );
}
