import { create, play, type MinesOptions } from '@lights/core/mines';
import { HIDDEN, minesAround, stepsAround } from '../../../../packages/core/src/mines/cells';
import { createReasoner, UNKNOWN } from '../../../../packages/core/src/mines/reasoner';
import { solveEndgame } from '../../../../packages/core/src/mines/solver/bestMove';
import { startBudget } from '../../../../packages/core/src/mines/solver/budget';
import { forcedGuess } from '../../../../packages/core/src/mines/solver/forced';
import {
  createForecast,
  type Forecast,
  type Sequel,
} from '../../../../packages/core/src/mines/solver/forecast';
import { toPosition, unknownAround } from '../../../../packages/core/src/mines/solver/position';
import { survey, type Survey } from '../../../../packages/core/src/mines/solver/probabilities';

/** A position with no safe cell left. In an endgame, it is only the exact chance to win. */
export type Standstill = number | Dilemma;

export interface Dilemma {
  /** A forced guess is its only candidate. */
  readonly forecast: Forecast;
  /** What a guess finds among its unknown neighbours, and where it leads. Nothing, for a mine. */
  reveal(cell: number): { mines: number; next: Standstill } | undefined;
}

const unhurried = startBudget({ timeMs: Infinity });

/**
 * Deals a board around its first corner, and plays the safe cells. Every line of play on these
 * mines can be followed from there, and lines that meet again share one standstill.
 */
export function dealBoard(options: MinesOptions): Standstill {
  const game = play(create(options), { type: 'reveal', cell: 0 });
  const layout = game.layout as readonly number[];
  const around = stepsAround(game);
  const met = new Map<string, Standstill>();

  function playSafeCells(guesses: readonly number[]): Standstill {
    const cells = layout.map(() => HIDDEN);
    const view = { rows: game.rows, cols: game.cols, mines: game.mines, cells };
    const reasoner = createReasoner(cells.length, around, (cell, mine) => {
      if (!mine) reasoner.read(cell, (cells[cell] = minesAround(layout, around, cell)));
    });
    for (let safe = guesses, opened = guesses; ; opened = [...opened, ...safe]) {
      for (const cell of safe) if (reasoner.known[cell] === UNKNOWN) reasoner.settle(cell, 0);
      const position = toPosition({ ...reasoner, view, around, safe: [] });
      if (position.unknown === position.mines || !position.mines) return 1;
      const key = Buffer.from(position.known).toString('latin1');
      const earlier = met.get(key);
      if (earlier !== undefined) return earlier;
      const counted = survey(view, position, unhurried);
      safe = [...cells.keys()].filter((cell) => !counted.chances[cell] && !position.known[cell]);
      if (safe.length) continue;

      const standstill = solveEndgame(counted)?.winChance ?? toDilemma(counted, opened);
      met.set(key, standstill);
      return standstill;
    }
  }

  function toDilemma(counted: Survey, opened: readonly number[]): Dilemma {
    const forecast = remember(createForecast(counted, game.cols, unhurried));
    const forced = forcedGuess(counted);
    const nextOf = new Map<number, Standstill>();
    return {
      forecast: forced === undefined ? forecast : { ...forecast, candidates: [forced] },
      reveal(cell) {
        if (layout[cell]) return undefined;
        const mines = unknownAround(counted, cell).filter((near) => layout[near]).length;
        const next = nextOf.get(cell) ?? playSafeCells([...opened, cell]);
        nextOf.set(cell, next);
        return { mines, next };
      },
    };
  }

  return playSafeCells([0]);
}

/** The same forecast, which counts no sequel twice. */
function remember(forecast: Forecast): Forecast {
  const begun = new Map<number, { counted: Sequel[]; rest: Iterator<Sequel> }>();
  function* sequelsOf(cell: number): Iterable<Sequel> {
    const { counted, rest } = begun.get(cell) ?? {
      counted: [],
      rest: forecast.sequelsOf(cell)[Symbol.iterator](),
    };
    begun.set(cell, { counted, rest });
    yield* counted;
    for (let step = rest.next(); !step.done; step = rest.next()) {
      counted.push(step.value);
      yield step.value;
    }
  }
  return { ...forecast, sequelsOf };
}
