import { statesOf } from '@lights/core';
import { range, stops } from '@lights/core/internal';
import type { ReactElement } from 'react';
import { Check } from '../../ui/Check';
import { Select } from '../../ui/Select';
import { Stepper } from '../../ui/Stepper';
import { StateBoard } from '../board/StateBoard';
import type { StepProps } from '../desk';
import { firstNumber, MAX_ROUND } from '../face';
import { cellName, cellState } from '../naming';
import { cellsOf, toggled } from '../rules/edits';
import { partsAt, withPair, type Parts } from '../rules/press';
import { setParts } from '../rules/wiring';
import type { Sheet } from '../sheet';

/** The parts that few presses have: conditions, repeating, and fixed positions. */
export function PressExtras({ desk, move }: StepProps & { readonly move: number }): ReactElement {
  const { sheet, change } = desk;
  const { puzzle } = sheet;
  const { when, add, repeat, set } = partsAt(puzzle, move);
  const record = (parts: Partial<Parts>): void => change(() => setParts(puzzle, move, parts));
  const allow = (cell: number, states: number[]): void =>
    record({ when: withPair(when, cell, states.length ? states : null) });
  const free = cellsOf(puzzle).filter((cell) => !when.some(([other]) => other === cell));
  const fixed = new Map(set);

  if (puzzle.reversible) {
    return (
      <p className="note">
        A press that can be made backwards takes no conditions. To have some, choose “One way only”
        and “Separate switches” under Shape, and record each direction as a switch of its own.
      </p>
    );
  }
  return (
    <>
      {when.map(([cell, states]) => (
        <Condition key={cell} {...{ sheet, cell, states }} onChange={(next) => allow(cell, next)} />
      ))}
      <Select<string>
        label="It works only sometimes, depending on"
        value=""
        options={{
          '': 'Choose…',
          ...Object.fromEntries(free.map((cell) => [`cell ${cell}`, cellName(sheet, cell)])),
        }}
        onChange={(key) => allow(Number(key.slice('cell '.length)), [0])}
      />
      {add.some(([cell]) => stops(puzzle, cell)) && (
        <Check checked={repeat} onChange={(next) => record({ repeat: next })}>
          It goes on until something stops, like pouring
        </Check>
      )}
      <div className="guide-picture">
        <b>It always puts these in the same position</b>
        <StateBoard
          sheet={sheet}
          name="Fixed positions"
          states={puzzle.cells.map((_, cell) => fixed.get(cell) ?? null)}
          takesAny
          onSet={(cell, state) => record({ set: withPair(set, cell, state) })}
        />
      </div>
    </>
  );
}

interface ConditionProps {
  readonly sheet: Sheet;
  readonly cell: number;
  readonly states: number[];
  readonly onChange: (states: number[]) => void;
}

function Condition({ sheet, cell, states, onChange }: ConditionProps): ReactElement {
  const count = statesOf(sheet.puzzle, cell);
  const first = firstNumber(sheet);
  const [low, high] = [Math.min(...states), Math.max(...states)];
  const span = (from: number, to: number): void =>
    onChange(range(to - from + 1).map((at) => from + at));
  return (
    <fieldset className="choice">
      <legend>It works only while {cellName(sheet, cell)} is</legend>
      <div className="actions">
        {count > MAX_ROUND ? (
          <div className="fields">
            <Stepper
              label="At least"
              value={low + first}
              min={first}
              max={high + first}
              onChange={(next) => span(next - first, high)}
            />
            <Stepper
              label="At most"
              value={high + first}
              min={low + first}
              max={count - 1 + first}
              onChange={(next) => span(low, next - first)}
            />
          </div>
        ) : (
          range(count).map((state) => (
            <Check
              key={state}
              checked={states.includes(state)}
              onChange={() => onChange(toggled(states, state))}
            >
              {cellState(sheet, cell, state)}
            </Check>
          ))
        )}
        <button type="button" className="button small" onClick={() => onChange([])}>
          Remove
        </button>
      </div>
    </fieldset>
  );
}
