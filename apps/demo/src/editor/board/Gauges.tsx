import { statesOf } from '@lights/core';
import { range } from '@lights/core/internal';
import type { CSSProperties, ReactElement } from 'react';
import { count } from '../../ui/words';
import { faceOf, firstNumber } from '../face';
import { cellName, cellState, wayOf } from '../naming';
import { cellsOf, mostStates, type Picture } from '../rules/edits';
import type { Sheet } from '../sheet';
import { Gauge, MAX_STOPS } from './Gauge';
import './gauges.css';

export interface GaugesProps {
  readonly sheet: Sheet;
  readonly name: string;
  readonly states: Picture;
  readonly before?: readonly number[] | undefined;
  readonly goal?: Picture | undefined;
  readonly marked?: readonly number[] | undefined;
  readonly takesAny?: boolean | undefined;
  readonly onSet?: ((cell: number, state: number | null) => void) | undefined;
}

function Scale({ marks }: { readonly marks: readonly (string | number)[] }): ReactElement {
  return (
    <div className="gauge-scale" aria-hidden>
      {marks.map((mark, at) => (
        <span key={at}>{mark}</span>
      ))}
    </div>
  );
}

/** A board of sliders, jugs or counters. */
export function Gauges(props: GaugesProps): ReactElement {
  const { sheet, name, states, before, goal, marked, takesAny, onSet } = props;
  const { puzzle } = sheet;
  const face = faceOf(sheet);
  const most = mostStates(puzzle);
  const first = firstNumber(sheet);
  const isNumber = face === 'counter' || most > MAX_STOPS;
  const numberOf = <None,>(state: number | None): number | None =>
    typeof state === 'number' ? state + first : state;
  return (
    <div
      className="gauges"
      role="group"
      aria-label={name}
      data-face={face === 'jug' ? 'jug' : 'slider'}
      data-numbers={isNumber || undefined}
      data-any={takesAny || undefined}
      style={{ '--most': most - 1 } as CSSProperties}
    >
      {face === 'slider' && !isNumber && (
        <Scale marks={range(most).map((state) => state + first)} />
      )}
      {cellsOf(puzzle).map((cell) => (
        <Gauge
          key={cell}
          name={cellName(sheet, cell)}
          min={first}
          max={first + statesOf(puzzle, cell) - 1}
          value={numberOf(states[cell])}
          before={numberOf(before?.[cell])}
          goal={numberOf(goal?.[cell])}
          nameValue={(number) => cellState(sheet, cell, number - first)}
          isMarked={marked?.includes(cell)}
          onSet={onSet && ((number) => onSet(cell, number === null ? null : number - first))}
          {...{ isNumber, takesAny }}
        />
      ))}
    </div>
  );
}

const USUAL_REACH = 3;

interface ShiftsProps {
  readonly sheet: Sheet;
  readonly turns: ReadonlyMap<number, number>;
  readonly pressed: number | undefined;
  readonly onSet: (cell: number, by: number) => void;
}

/** Before and after a press: each gauge starts from the middle, and is put where the press took it. */
export function Shifts({ sheet, turns, pressed, onSet }: ShiftsProps): ReactElement {
  const { puzzle } = sheet;
  const most = mostStates(puzzle);
  const isNumber = faceOf(sheet) === 'counter' || most > MAX_STOPS;
  // There is always room for one step more than any has moved.
  const wanted = Math.max(USUAL_REACH, ...[...turns.values()].map((by) => Math.abs(by) + 1));
  const reach = isNumber ? most - 1 : Math.min(most - 1, wanted);
  const scale = range(2 * reach + 1).map((at) => Math.abs(at - reach) || 'before');
  return (
    <div
      className="gauges"
      role="group"
      aria-label="What changed"
      data-face="slider"
      data-numbers={isNumber || undefined}
      data-shifts
      style={{ '--most': 2 * reach } as CSSProperties}
    >
      {!isNumber && 2 * reach < MAX_STOPS && <Scale marks={scale} />}
      {cellsOf(puzzle).map((cell) => (
        <Gauge
          key={cell}
          name={cellName(sheet, cell)}
          min={-reach}
          max={reach}
          value={turns.get(cell) ?? 0}
          before={0}
          nameValue={(by) => (by ? `${count(Math.abs(by), 'step')} ${wayOf(sheet, by)}` : 'stays')}
          isNumber={isNumber}
          isMarked={cell === pressed}
          onSet={(by) => onSet(cell, by ?? 0)}
        />
      ))}
    </div>
  );
}
