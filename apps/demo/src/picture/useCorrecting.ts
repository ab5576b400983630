import { cellOf } from '@lights/react/internal';
import { useState, type KeyboardEvent } from 'react';
import { correct, HOLE } from './sketch';
import type { Sketching } from './useSketch';

/** The values that a cell can be given. Without them, a tap goes to the next state. */
export interface Brushes {
  readonly options: readonly (readonly [value: number, label: string])[];
  readonly ofKey: (event: KeyboardEvent) => number | undefined;
}

export interface Correcting {
  readonly alone: boolean;
  readonly setAlone: (alone: boolean) => void;
  /** Without brushes: a tap makes a hole, or fills one. */
  readonly makesHoles: boolean;
  readonly setMakesHoles: (makesHoles: boolean) => void;
  readonly brush: number | undefined;
  readonly picked: number | undefined;
  readonly onBrush: (value: number) => void;
  readonly onTap: (cell: number) => void;
  readonly onKeyDown: (event: KeyboardEvent) => void;
}

/** The player may choose a value and then tap cells, or tap a cell and then say what it is. */
export function useCorrecting(sketching: Sketching, brushes: Brushes | undefined): Correcting {
  const { sketch, isReading, edit } = sketching;
  const [chosenAlone, setAlone] = useState(false);
  // Half of all lamps look alike, so a lamp is always corrected alone.
  const alone = chosenAlone || !brushes;
  const [makesHoles, setMakesHoles] = useState(false);
  const [brush, setBrush] = useState<number>();
  const [pick, setPick] = useState<{ readonly cell: number; readonly on: typeof sketch }>();
  const picked = pick && pick.on === sketch ? pick.cell : undefined;

  function set(cell: number, value: number): void {
    if (sketch && !isReading) edit(correct(sketch, cell, value, alone));
  }

  return {
    alone,
    setAlone,
    makesHoles,
    setMakesHoles,
    brush,
    picked,
    onBrush: (value) => (picked === undefined ? setBrush(value) : set(picked, value)),
    onTap(cell) {
      if (!sketch) return;
      const value = sketch.cells[cell];
      const next = makesHoles ? HOLE : (value + 1) % sketch.states;
      if (!brushes) set(cell, value === HOLE ? 0 : next);
      else if (brush !== undefined) set(cell, brush);
      else setPick(cell === picked ? undefined : { cell, on: sketch });
    },
    onKeyDown(event) {
      const cell = cellOf(event);
      const value = brushes?.ofKey(event);
      if (cell !== undefined && value !== undefined) set(cell, value);
    },
  };
}
