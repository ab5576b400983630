import { statesOf } from '@lights/core';
import type { ReactElement } from 'react';
import { hasGauges } from '../face';
import { EditorBoard, type EditorBoardProps, type Marks } from './EditorBoard';
import { Gauges, type GaugesProps } from './Gauges';

const OPEN = { 'data-open': true, 'aria-description': 'does not matter' };

type StateBoardProps = Partial<Omit<GaugesProps, 'marked'>> &
  Pick<EditorBoardProps, 'sheet' | 'marks' | 'solution' | 'onTap'>;

/** A board whose cells are put in any state: a gauge by a tap on that state, others by tapping on to it. */
export function StateBoard(props: StateBoardProps): ReactElement {
  const { sheet, name = 'Your board', marks = [], solution, goal, takesAny, onSet } = props;
  const { puzzle } = sheet;
  const { states = puzzle.cells } = props;
  if (hasGauges(sheet)) {
    return <Gauges {...props} name={name} states={states} marked={marks.map(([cell]) => cell)} />;
  }

  function tapOn(cell: number): void {
    const next = (states[cell] ?? -1) + 1;
    onSet?.(cell, next < statesOf(puzzle, cell) ? next : takesAny ? null : 0);
  }

  const open: Marks = states.flatMap((state, cell) => (state === null ? [[cell, OPEN]] : []));
  return (
    <EditorBoard
      {...{ sheet, name, solution }}
      shows={{ cells: states.map((state) => state ?? 0), goal: goal ?? 'off' }}
      marks={[...open, ...marks]}
      onTap={onSet ? tapOn : props.onTap}
    />
  );
}
