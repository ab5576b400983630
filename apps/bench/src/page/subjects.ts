import type { Game, Rules } from '@lights/core';
import * as toggle from '@lights/core';
import * as chain from '@lights/core/chain';
import * as craps from '@lights/core/craps';
import * as dice from '@lights/core/dice';
import * as mines from '@lights/core/mines';
import * as tiles from '@lights/core/tiles';
import { begin, record, type Timeline } from '@lights/core/timeline';
import * as lights from '@lights/react';
import type { ComponentType } from 'react';
import type { Size } from './types';

const LONG_HISTORY = 10_000;

/** A game, with all that the benchmark needs to play it through any interface. */
export interface Subject<G extends Game = Game, Move = unknown> {
  readonly core: {
    readonly rules: Rules<G, Move, object>;
    hint(game: G): unknown;
    encode(game: G): string;
  };
  readonly Component: ComponentType<object>;
  useHook(props: object): lights.Controller<G, Move, object, unknown>;
  /** Where there is no `long`, the usual game lasts for 10,000 moves. */
  readonly options: { readonly usual: object; readonly large?: object; readonly long?: object };
  /** A legal move that does not lose. */
  next(game: G, turn: number): Move;
  /** For a long history, where `next` would end the game. */
  stall?(game: G, turn: number): Move;
  cellOf?(move: Move): number;
}

const subject = <G extends Game, Move>(own: Subject<G, Move>): Subject => own as unknown as Subject;

/** The first cell that fits, from a place that moves about with the turn. */
function search(size: number, turn: number, fits: (cell: number) => boolean): number {
  const from = (turn * 7919) % size;
  for (let step = 0; step < size; step++)
    if (fits((from + step) % size)) return (from + step) % size;
  return from;
}

function isPair({ cells, cols }: chain.ChainGame, cell: number): boolean {
  if (!cells[cell]) return false;
  const alike = (at: number): number =>
    +(cells[at - 1] === cells[at]) +
    +(cells[at + 1] === cells[at]) +
    +(cells[at - cols] === cells[at]) +
    +(cells[at + cols] === cells[at]);
  const other =
    cells[cell + cols] === cells[cell] ? cell + cols : cell % cols < cols - 1 ? cell + 1 : -1;
  return cells[other] === cells[cell] && alike(cell) + alike(other) === 2;
}

const square = (rows: number, more?: object): object => ({ rows, cols: rows, ...more });

export const SUBJECTS: Record<string, Subject> = {
  toggle: subject<toggle.Puzzle, number>({
    core: toggle,
    Component: lights.TogglePuzzle,
    useHook: lights.useTogglePuzzle,
    options: { usual: { preset: 'classic' }, large: square(50, { goal: 'off' }) },
    next: ({ cells }, turn) => search(cells.length, turn, () => true),
    cellOf: Number,
  }),
  mines: subject<mines.MinesGame, mines.MinesMove>({
    core: mines,
    Component: lights.Minesweeper,
    useHook: lights.useMinesweeper,
    options: { usual: { level: 'expert' }, large: square(100, { mines: 2000 }) },
    next: ({ cells, layout }, turn) => ({
      type: 'reveal',
      cell: search(cells.length, turn, (cell) => cells[cell] === mines.HIDDEN && !layout?.[cell]),
    }),
    stall: () => ({ type: 'flag', cell: 1 }),
    cellOf: ({ cell }) => cell,
  }),
  chain: subject<chain.ChainGame, number>({
    core: chain,
    Component: lights.BigChain,
    useHook: lights.useBigChain,
    options: { usual: {}, large: square(100), long: square(200, { colorCount: 5 }) },
    next: ({ cells, cols }, turn) =>
      search(cells.length, turn, (cell) => cells[cell] > 0 && cells[cell] === cells[cell + cols]),
    stall: (game, turn) => search(game.cells.length, turn, (cell) => isPair(game, cell)),
    cellOf: Number,
  }),
  tiles: subject<tiles.TilesGame, number>({
    core: tiles,
    Component: lights.NumberTiles,
    useHook: lights.useNumberTiles,
    options: { usual: {}, large: { size: 50 }, long: { size: 100 } },
    next: (game, turn) => search(game.cells.length, turn, (cell) => !game.locked.includes(cell)),
    cellOf: Number,
  }),
  dice: subject<dice.DiceGame, dice.DiceMove>({
    core: dice,
    Component: lights.Dice,
    useHook: lights.useDice,
    options: { usual: { count: 2 }, large: { count: 20 } },
    next: () => ({ type: 'roll' }),
  }),
  craps: subject<craps.CrapsGame, craps.CrapsMove>({
    core: craps,
    Component: lights.Craps,
    useHook: lights.useCraps,
    options: { usual: {} },
    next: () => ({ type: 'roll' }),
  }),
};

export interface Case {
  readonly subject: Subject;
  readonly size: Size;
  readonly options: object;
  readonly timeline: Timeline<Game, unknown>;
}

export function setUp(name: string, size: Size): Case | undefined {
  const subject = SUBJECTS[name];
  const { rules } = subject.core;
  const own =
    size === 'long' ? (subject.options.long ?? subject.options.usual) : subject.options[size];
  if (!own) return;
  const options = { ...own, seed: 'bench' };
  let timeline = begin<Game, unknown>(rules.create(options));
  for (let turn = 0; size === 'long' && turn < LONG_HISTORY; turn++) {
    timeline = record(rules, timeline, (subject.stall ?? subject.next)(timeline.game, turn));
  }
  if (size === 'long' && timeline.cursor < LONG_HISTORY) throw new Error(`${name} ended early`);
  return { subject, size, options, timeline };
}
