import { touched, type Puzzle } from '@lights/core';
import { cycleCell, cycleGoal, pictureOf, toggleEffect, toggleHole } from './edits';

export type ToolName = 'lights' | 'holes' | 'goal' | 'record';

/** What the board shows and what a tap does. `pressed` is the cell whose press is being recorded. */
interface Tool {
  readonly label: string;
  readonly help: string;
  readonly fits: (puzzle: Puzzle) => boolean;
  readonly cells: (puzzle: Puzzle, pressed: number) => readonly number[];
  readonly tap: (puzzle: Puzzle, cell: number, pressed: number) => Puzzle;
}

export const TOOLS: Readonly<Record<ToolName, Tool>> = {
  lights: {
    label: 'Lights',
    help: 'Tap cells until the board looks like yours.',
    fits: () => true,
    cells: ({ cells }) => cells,
    tap: cycleCell,
  },
  holes: {
    label: 'Holes',
    help: 'Tap the cells that your board does not have.',
    fits: () => true,
    cells: ({ cells }) => cells,
    tap: toggleHole,
  },
  goal: {
    label: 'Goal',
    help: 'Tap in the picture that wins.',
    fits: ({ goal }) => typeof goal !== 'string',
    cells: pictureOf,
    tap: cycleGoal,
  },
  record: {
    label: 'Presses',
    help: 'Press the ringed cell in your game, and light each cell that changed.',
    fits: ({ effects }) => !!effects,
    cells(puzzle, pressed) {
      const changed = new Set(touched(puzzle, pressed));
      return puzzle.cells.map((_, cell) => +changed.has(cell));
    },
    tap: (puzzle, cell, pressed) => toggleEffect(puzzle, pressed, cell),
  },
};

export const toolsFor = (puzzle: Puzzle): ToolName[] =>
  (Object.keys(TOOLS) as ToolName[]).filter((name) => TOOLS[name].fits(puzzle));
