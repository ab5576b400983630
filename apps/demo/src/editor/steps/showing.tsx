import { statesOf } from '@lights/core';
import { stops } from '@lights/core/internal';
import { useState, type ReactNode } from 'react';
import { Choice } from '../../ui/Choice';
import { EditorBoard, PRESSED, type Marks } from '../board/EditorBoard';
import { Shifts } from '../board/Gauges';
import { letterOf, SwapBoards } from '../board/SwapBoards';
import type { Desk } from '../desk';
import { faceOf } from '../face';
import { thingOf, wayOf } from '../naming';
import { mostStates, stopsAnywhere } from '../rules/edits';
import { partsAt } from '../rules/press';
import { trace, trailOf } from '../rules/swaps';
import { advancesOf, recordStep, recordTurn, setParts, turnsOf } from '../rules/wiring';

/** One way for the player to show what a press did. */
interface Showing {
  readonly prompt: string;
  readonly board: ReactNode;
  readonly controls?: ReactNode;
}

/** Lamps, arrows and dials start from 0, and each tap moves one a step. */
export function useTurns({ sheet, change, isMaking }: Desk, move: number): Showing {
  const { puzzle } = sheet;
  const [step, setStep] = useState(1);
  const hasWays = mostStates(puzzle) > 2 || stopsAnywhere(puzzle);
  const amounts: Marks = turnsOf(puzzle, move)
    .filter(([cell]) => statesOf(puzzle, cell) > 2 || stops(puzzle, cell))
    .map(([cell, by]) => [cell, { 'data-by': by > 0 ? `+${by}` : `−${-by}` }]);
  return {
    prompt: isMaking
      ? `Tap each ${thingOf(sheet)} that this press should change${hasWays ? ', once for each step' : ''}.`
      : `Press it once in your game. Then tap each ${thingOf(sheet)} that changed${hasWays ? ', once for each step that it moved' : ''}.`,
    board: (
      <EditorBoard
        name="What changed"
        sheet={sheet}
        shows={{ cells: advancesOf(puzzle, move) }}
        marks={puzzle.buttons ? amounts : [...amounts, [move, PRESSED]]}
        onTap={(cell) => change(() => recordStep(puzzle, move, cell, hasWays ? step : 1))}
      />
    ),
    controls: hasWays && (
      <Choice
        legend="A tap moves it one step"
        value={step}
        options={[
          [1, `↻ ${wayOf(sheet, 1)}`],
          [-1, `↺ ${wayOf(sheet, -1)}`],
        ]}
        onChange={setStep}
      />
    ),
  };
}

/** Sliders and counters are put where the press took them. */
export function showShifts({ sheet, change, isMaking }: Desk, move: number): Showing {
  const { puzzle } = sheet;
  const thing = thingOf(sheet);
  const isCounter = faceOf(sheet) === 'counter';
  const isPress = puzzle.buttons || isCounter;
  const way = isCounter ? 'how far' : 'where';
  const cause = isPress
    ? 'this press'
    : `one step of it${puzzle.reversible ? ' to the right' : ''}`;
  const act = isPress
    ? 'Press it once in your game.'
    : `Move it one step in your game${puzzle.reversible ? ': right if you can, or else left' : ''}.`;
  return {
    prompt: isMaking
      ? `Show ${way} ${cause} should move each ${thing}.`
      : `${act} Then show ${way} each ${thing} went.`,
    board: (
      <Shifts
        sheet={sheet}
        turns={new Map(turnsOf(puzzle, move))}
        pressed={puzzle.buttons ? undefined : move}
        onSet={(cell, by) => change(() => recordTurn(puzzle, move, cell, by))}
      />
    ),
  };
}

/** Pieces are followed from place to place. */
export function useSwaps({ sheet, change, isMaking }: Desk, move: number): Showing {
  const { puzzle } = sheet;
  const { cycles } = partsAt(puzzle, move);
  const [begun, setBegun] = useState<{
    move: number;
    first: number | undefined;
    isAlone: boolean;
  }>();
  // Clear and Undo may have taken the open cycle away.
  const isOpen =
    begun?.move === move && (begun.isAlone || cycles.flat().includes(begun.first ?? -1));
  const tracing = { cycles, first: isOpen ? begun.first : undefined };
  const trail = trailOf(tracing);
  const asked = trail.at(-1);

  function tap(cell: number): void {
    const next = trace(tracing, cell);
    setBegun({ move, first: next.first, isAlone: trailOf(next).length === 1 });
    change(() => setParts(puzzle, move, { cycles: next.cycles }));
  }

  function promptOf(): string {
    const wanted = isMaking ? 'as you want it' : 'as in your game';
    if (asked === undefined) {
      return cycles.length
        ? `If After is ${wanted}, go on. If other pieces ${isMaking ? 'move' : 'moved'} too, tap one of them.`
        : isMaking
          ? 'Tap a piece that this press should move.'
          : 'Press it once in your game, and watch the pieces. Then tap one that moved.';
    }
    const ask = `Where ${isMaking ? 'should' : 'did'} ${letterOf(sheet, asked)} go? Tap that place.`;
    return trail.length > 1 ? `${ask} Once After is ${wanted}, go on.` : ask;
  }

  return {
    prompt: promptOf(),
    board: <SwapBoards {...{ sheet, cycles, asked }} onTap={tap} />,
  };
}
