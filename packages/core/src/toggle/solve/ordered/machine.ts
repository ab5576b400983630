// A puzzle's moves on packed boards, forwards and backwards: all that the searches know of it.
import { modulo, range } from '../../../base/grid';
import { cellsIn, partsOf } from '../../rules/mechanism';
import {
  amountOf,
  cellOf,
  isHole,
  moveCount,
  pressCount,
  statesOf,
  stops,
} from '../../rules/patterns';
import { goalsOf } from '../../rules/rules';
import type { BoardPattern, PressParts, Puzzle } from '../../types';

/** Where a cell lies in a packed board. */
export interface Field {
  readonly word: number;
  readonly shift: number;
  readonly mask: number;
  readonly states: number;
  readonly stops: boolean;
}

export interface Move {
  readonly when: { readonly field: Field; readonly allowed: Uint8Array }[];
  /** For a cell that wraps, `by` is from 0 up. */
  readonly add: { readonly field: Field; readonly cell: number; readonly by: number }[];
  readonly repeat: boolean;
  readonly cycles: Field[][];
  /** `earlier` are the states that the cell may have had. */
  readonly set: { readonly field: Field; readonly state: number; readonly earlier: number[] }[];
  /** No more boards than this lead to any one by this move. */
  readonly origins: number;
}

/** Boards that `match` compares under a mask, which leaves out the cells that may be in any state. */
type Patterns = { readonly mask: number[]; readonly value: number[] }[];

/** A word stays a small integer in every engine. */
const WORD_BITS = 30;

const get = (board: Int32Array, { word, shift, mask }: Field): number =>
  (board[word] >> shift) & mask;

function put(board: Int32Array, { word, shift, mask }: Field, state: number): void {
  board[word] = (board[word] & ~(mask << shift)) | (state << shift);
}

/** Its lists come from `Array.from`: `map` gives another kind of array once it is compiled, which slows all readers. */
export class Machine {
  readonly fields: Field[];
  /** The words of a packed board. */
  readonly width: number;
  readonly moves: Move[];
  /** For each move, the first that counts as the same: a press that undoes itself has one direction. */
  readonly sameAs: number[];
  /** The sum of the moves' `origins`. */
  readonly originCount: number;
  readonly goals: BoardPattern[];
  /** How many boards there are, whether they can be reached or not. */
  readonly boardCount: number;
  /** About how many steps of work one move takes. */
  readonly cost: number;
  private readonly won: Patterns;
  private readonly forbidden: Patterns;

  constructor(puzzle: Puzzle) {
    let word = 0;
    let used = 0;
    this.fields = Array.from(range(puzzle.rows * puzzle.cols), (cell) => {
      const states = isHole(puzzle, cell) ? 1 : statesOf(puzzle, cell);
      const bits = 32 - Math.clz32(states - 1);
      if (used + bits > WORD_BITS) [word, used] = [word + 1, 0];
      used += bits;
      return {
        word,
        shift: used - bits,
        mask: (1 << bits) - 1,
        states,
        stops: stops(puzzle, cell),
      };
    });
    this.width = word + 1;
    this.boardCount = this.fields.reduce((count, { states }) => count * states, 1);
    this.goals = goalsOf(puzzle);
    this.won = this.patterns(this.goals);
    this.forbidden = this.patterns(puzzle.forbidden ?? []);
    let entries = 0;
    this.moves = Array.from(range(moveCount(puzzle)), (move) => {
      const parts = partsOf(puzzle, move);
      entries += parts.when.length + parts.add.length + parts.set.length;
      for (const cycle of parts.cycles) entries += cycle.length;
      return compile(parts, this.fields);
    });
    const presses = pressCount(puzzle);
    this.sameAs = this.moves.map((each, move) => (undoesItself(each) ? move % presses : move));
    this.originCount = this.moves.reduce((sum, { origins }) => sum + origins, 0);
    const compared = this.won.length + this.forbidden.length;
    this.cost = 10 + this.width * (2 + compared) + Math.ceil(entries / this.moves.length);
  }

  pack(cells: ArrayLike<number>): Int32Array {
    const board = new Int32Array(this.width);
    this.fields.forEach((field, cell) => put(board, field, cells[cell]));
    return board;
  }

  unpack(board: Int32Array): number[] {
    return this.fields.map((field) => get(board, field));
  }

  isWon(board: Int32Array): boolean {
    return match(this.won, board);
  }

  isForbidden(board: Int32Array): boolean {
    return match(this.forbidden, board);
  }

  /** Makes a move in place, though it may lead to a forbidden board. After `false`, the board is of no use. */
  step(board: Int32Array, move: number): boolean {
    const { when, add, repeat, cycles, set } = this.moves[move];
    if (!allows(when, board) || !advance(add, board, repeat ? mostTimes(add, board) || 1 : 1))
      return false;
    for (let index = 0; index < cycles.length; index++) {
      const cycle = cycles[index];
      let carried = get(board, cycle[cycle.length - 1]);
      for (let at = 0; at < cycle.length; at++) {
        const state = get(board, cycle[at]);
        put(board, cycle[at], carried);
        carried = state;
      }
    }
    for (let at = 0; at < set.length; at++) put(board, set[at].field, set[at].state);
    return true;
  }

  /** For a move that only adds: how often it can be made in a row, up to `most`. */
  timesAllowed(board: Int32Array, move: number, most: number): number {
    const { when, add } = this.moves[move];
    most = Math.min(most, mostTimes(add, board));
    if (!when.length && !this.forbidden.length) return most;
    const next = board.slice();
    let times = 0;
    while (times < most && this.step(next, move) && !this.isForbidden(next)) times++;
    return times;
  }

  /** Makes such a move so many times in place, or takes it back. It must not jam. */
  add(board: Int32Array, move: number, times: number): void {
    advance(this.moves[move].add, board, times);
  }

  /** How many of a move's `origins` are worth a try on this board. */
  originsOf(board: Int32Array, move: number): number {
    const { set, origins } = this.moves[move];
    for (let at = 0; at < set.length; at++)
      if (get(board, set[at].field) !== set[at].state) return 0;
    return origins;
  }

  /** Takes a move back in place, to the board that is its `origin`, a number below `originsOf`. */
  stepBack(board: Int32Array, move: number, origin: number): boolean {
    const { when, add, repeat, cycles, set } = this.moves[move];
    for (let at = 0; at < set.length; at++) {
      const { field, earlier } = set[at];
      put(board, field, earlier[origin % earlier.length]);
      origin = Math.floor(origin / earlier.length);
    }
    for (let index = cycles.length - 1; index >= 0; index--) {
      const cycle = cycles[index];
      let carried = get(board, cycle[0]);
      for (let at = cycle.length - 1; at >= 0; at--) {
        const state = get(board, cycle[at]);
        put(board, cycle[at], carried);
        carried = state;
      }
    }
    // A repeat ends only where it would jam. What is left of `origin` tells how often it was made.
    if (repeat && mostTimes(add, board)) return false;
    return advance(add, board, -1 - origin) && allows(when, board);
  }

  private patterns(boards: BoardPattern[]): Patterns {
    return Array.from(boards, (board) => {
      const mask = Array<number>(this.width).fill(0);
      const value = mask.slice();
      board.forEach((state, cell) => {
        if (state === null) return;
        const field = this.fields[cell];
        mask[field.word] |= field.mask << field.shift;
        value[field.word] |= state << field.shift;
      });
      return { mask, value };
    });
  }
}

function compile(parts: PressParts, fields: Field[]): Move {
  const add = Array.from(parts.add, (effect) => {
    const cell = cellOf(effect);
    const field = fields[cell];
    return {
      field,
      cell,
      by: field.stops ? amountOf(effect) : modulo(amountOf(effect), field.states),
    };
  });
  const moved = new Set(parts.set.length ? cellsIn({ add: parts.add, cycles: parts.cycles }) : []);
  const set = parts.set.map(([cell, state]) => {
    const field = fields[cell];
    const condition = !moved.has(cell) && parts.when.find(([other]) => other === cell);
    return { field, state, earlier: condition ? [...new Set(condition[1])] : range(field.states) };
  });
  return {
    when: Array.from(parts.when, ([cell, states]) => {
      const allowed = new Uint8Array(fields[cell].states);
      for (const state of states) allowed[state] = 1;
      return { field: fields[cell], allowed };
    }),
    add,
    repeat: parts.repeat,
    cycles: parts.cycles.map((cycle) => cycle.map((cell) => fields[cell])),
    set,
    origins: set.reduce(
      (count, { earlier }) => count * earlier.length,
      parts.repeat ? longestRun(add) : 1,
    ),
  };
}

/** For a move that only adds or only has cycles. */
function undoesItself({ add, cycles }: Move): boolean {
  return (
    add.every(({ field, by }) => !field.stops && 2 * by === field.states) &&
    (!cycles.length || new Set(cycles.flat()).size === 2 * cycles.length) &&
    cycles.every((cycle) => cycle.length === 2)
  );
}

/** The most times in a row that an `add` can be made on any board. */
export function longestRun(add: Move['add']): number {
  let times = Infinity;
  for (const { field, by } of add) {
    if (field.stops) times = Math.min(times, Math.floor((field.states - 1) / Math.abs(by)));
  }
  return times;
}

/** The same on this board. */
function mostTimes(add: Move['add'], board: Int32Array): number {
  let times = Infinity;
  for (let at = 0; at < add.length; at++) {
    const { field, by } = add[at];
    const room = by < 0 ? get(board, field) : field.states - 1 - get(board, field);
    if (field.stops) times = Math.min(times, (room / Math.abs(by)) | 0);
  }
  return times;
}

function allows(when: Move['when'], board: Int32Array): boolean {
  for (let at = 0; at < when.length; at++) {
    if (!when[at].allowed[get(board, when[at].field)]) return false;
  }
  return true;
}

function advance(add: Move['add'], board: Int32Array, times: number): boolean {
  for (let at = 0; at < add.length; at++) {
    const { field, by } = add[at];
    const before = get(board, field);
    let state = before + times * by;
    if (state < 0 || state >= field.states) {
      if (field.stops) return false;
      state = modulo(state, field.states);
    }
    board[field.word] += (state - before) << field.shift;
  }
  return true;
}

function match(patterns: Patterns, board: Int32Array): boolean {
  for (let index = 0; index < patterns.length; index++) {
    const { mask, value } = patterns[index];
    let word = 0;
    while (word < mask.length && (board[word] & mask[word]) === value[word]) word++;
    if (word === mask.length) return true;
  }
  return false;
}
