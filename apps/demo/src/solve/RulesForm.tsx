import { create, range, statesOf, type GoalName, type Puzzle, type Step } from '@lights/core';
import type { ReactElement } from 'react';
import { MAX_SIDE } from '../play/setup';
import { presetOf, VARIANT_NAMES, type VariantName } from '../play/variants';
import { Check } from '../ui/Check';
import { Select } from '../ui/Select';
import { Stepper } from '../ui/Stepper';
import { EditorBoard } from './EditorBoard';
import {
  clear,
  edit,
  REACH,
  resize,
  setGoal,
  setStates,
  setWiring,
  stepAt,
  toggleStep,
  wiringOf,
  type WiringName,
} from './edits';

const WIRINGS: Record<WiringName, string> = {
  plus: 'Itself and its four sides',
  x: 'Itself and its four corners',
  square: 'Itself and all eight round it',
  knight: 'Itself and a knight’s moves',
  lines: 'Its whole row and column',
  hex: 'A hexagon and its six sides',
  draw: 'A pattern that I draw',
  record: 'What I record, cell by cell',
};

const GOALS: Record<GoalName | 'picture', string> = {
  off: 'All off',
  on: 'All on',
  same: 'All the same',
  picture: 'A picture that I draw',
};

const SIDE = 2 * REACH + 1;
const DRAWING = { rows: SIDE, cols: SIDE, states: 2, holes: [] };

interface RulesFormProps {
  readonly puzzle: Puzzle;
  readonly change: (next: () => Puzzle) => void;
}

export function RulesForm({ puzzle, change }: RulesFormProps): ReactElement {
  const { rows, cols, goal, wrap, litOnly } = puzzle;
  const wiring = wiringOf(puzzle);
  const drawn = (cell: number): number =>
    +(puzzle.pattern as Step[]).some((step) => `${step}` === `${stepAt(cell)}`);
  return (
    <>
      <Select<string>
        label="Start from a known puzzle"
        value=""
        options={{ '': 'Choose…', ...VARIANT_NAMES }}
        onChange={(name) =>
          change(() => clear(create({ preset: presetOf(name as VariantName), seed: 0 })))
        }
      />
      <div className="fields">
        <Stepper
          label="Rows"
          value={rows}
          max={MAX_SIDE}
          onChange={(next) => change(() => resize(puzzle, next, cols))}
        />
        <Stepper
          label="Columns"
          value={cols}
          max={MAX_SIDE}
          onChange={(next) => change(() => resize(puzzle, rows, next))}
        />
        <Stepper
          label="States"
          value={statesOf(puzzle, 0)}
          min={2}
          max={16}
          onChange={(next) => change(() => setStates(puzzle, next))}
        />
      </div>
      <div className="fields roomy">
        <Select
          label="A press changes"
          value={wiring}
          options={WIRINGS}
          onChange={(next) => change(() => setWiring(puzzle, next))}
        />
        <Select
          label="The goal is"
          value={typeof goal === 'string' ? goal : 'picture'}
          options={GOALS}
          onChange={(next) => change(() => setGoal(puzzle, next))}
        />
      </div>
      {wiring === 'draw' && (
        <div className="drawing">
          <EditorBoard
            name="Pattern"
            puzzle={DRAWING}
            cells={range(SIDE ** 2).map(drawn)}
            marks={[
              [(SIDE ** 2 - 1) / 2, { 'data-hint': true, 'aria-description': 'the pressed cell' }],
            ]}
            onTap={(cell) => change(() => toggleStep(puzzle, stepAt(cell)))}
          />
          <p className="note">Light the cells that change when the ringed one is pressed.</p>
        </div>
      )}
      <div className="actions">
        {wiring !== 'record' && (
          <Check checked={wrap} onChange={(next) => change(() => edit(puzzle, { wrap: next }))}>
            Edges wrap round
          </Check>
        )}
        <Check checked={litOnly} onChange={(next) => change(() => edit(puzzle, { litOnly: next }))}>
          Only lit cells can be pressed
        </Check>
      </div>
    </>
  );
}
