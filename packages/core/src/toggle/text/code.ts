import { checkSize } from '../../base/check';
import { readCode, writeCode, type CodeReader, type CodeWriter } from '../../base/code';
import { fail } from '../../base/errors';
import { range } from '../../base/grid';
import { checkPuzzle } from '../rules/checked';
import { isMechanism } from '../rules/mechanism';
import { checkOptions, MAX_CELLS, MAX_DENSE_CELLS, MAX_STOPPING_STATES } from '../rules/options';
import { amountOf, cellOf, partsGiven, PATTERNS, stops } from '../rules/patterns';
import { impliedPositions } from '../rules/presets';
import { goalCells, ignoredCells, picturesOf } from '../rules/rules';
import type { BoardPattern, Effect, EffectLists, GoalName, Puzzle, ToggleOptions } from '../types';

const GOALS: readonly GoalName[] = ['same', 'off', 'on'];
const PICTURE = 3;
const STEP_LIST = 6;
/**
 * In place of the number of states less 2: flags follow, for the sections that few puzzles have.
 * Once more after those, it marks a mechanism, whose section comes last.
 */
const EXTENDED = 15;
const EXTRAS = ['states', 'buttons', 'amounts', 'ignored', 'positions', 'freePlay'] as const;
type Extras = Partial<Record<(typeof EXTRAS)[number], boolean>>;

/**
 * Gives a code: short, URL-safe text that starts with `toggle1_` and holds the board and all its
 * rules. It ends in a checksum, so {@link decode} refuses a code that was cut short or changed.
 *
 * @example
 * ```ts
 * import { create, decode, encode } from '@lights/core';
 *
 * const code = encode(create({ preset: 'merlin' }));
 * console.log(code, decode(code).cells);
 * ```
 */
export function encode(puzzle: Puzzle): string {
  const { rows, cols, states, pattern, effects, buttons, goal, positions } = checkPuzzle(puzzle);
  const size = rows * cols;
  const lists = (buttons ?? effects ?? []).map((press) => partsGiven(press).add ?? []);
  const mechanism = isMechanism(puzzle);
  const mostStates = Math.max(...[states].flat());
  const ignored = ignoredCells(puzzle);
  const extras: Extras = {
    states: typeof states !== 'number',
    buttons: !!buttons,
    amounts: lists.some((list) => list.some((effect) => typeof effect !== 'number')),
    ignored: ignored.length > 0,
    positions: !!positions && positions !== impliedPositions(puzzle),
    freePlay: !!puzzle.freePlay,
  };
  const flags = EXTRAS.map((name) => Number(extras[name]));
  return writeCode('toggle', (writer) => {
    writer.number(rows);
    writer.number(cols);
    if (mechanism || flags.includes(1)) {
      writer.number(EXTENDED);
      writer.cells(flags, 1);
    }
    if (mechanism) writer.number(EXTENDED);
    writer.number(mostStates - 2);
    writer.cells([puzzle.wrap, puzzle.litOnly, !!effects].map(Number), 1);
    if (typeof states !== 'number') writer.cells(states, mostStates);
    writer.number(typeof pattern === 'string' ? PATTERNS.indexOf(pattern) : STEP_LIST);
    if (typeof pattern !== 'string') {
      writer.number(pattern.length);
      for (const step of pattern.flat()) writeSigned(writer, step);
    }
    writeSet(writer, puzzle.holes, size);
    if (buttons) writer.number(buttons.length);
    for (const list of lists) {
      writeSet(writer, list.map(cellOf), size);
      if (extras.amounts) for (const effect of list) writeSigned(writer, amountOf(effect));
    }
    writer.number(typeof goal === 'string' ? GOALS.indexOf(goal) : PICTURE);
    if (typeof goal !== 'string') writer.cells(goalCells(puzzle, 0), mostStates - 1);
    if (extras.ignored) writeSet(writer, ignored, size);
    writer.cells(puzzle.cells, mostStates - 1);
    if (extras.positions) writer.text(String(positions));
    if (mechanism) writeMechanism(writer, puzzle, mostStates);
  });
}

export function readPuzzleCode(text: string): Puzzle {
  return readCode('toggle', text, (reader) => {
    const rows = reader.number();
    const cols = reader.number();
    const first = reader.number();
    const flags = first === EXTENDED ? reader.cells(EXTRAS.length, 1) : [];
    const extras: Extras = Object.fromEntries(EXTRAS.map((name, at) => [name, !!flags[at]]));
    const second = first === EXTENDED ? readUpTo(reader, EXTENDED) : first;
    const mechanism = second === EXTENDED;
    const mostStates = (mechanism ? readUpTo(reader, MAX_STOPPING_STATES - 2) : second) + 2;
    const [wrap, litOnly, hasEffects] = reader.cells(3, 1).map(Boolean);
    const size = checkSize(
      rows,
      cols,
      hasEffects || extras.buttons || mechanism ? MAX_DENSE_CELLS : MAX_CELLS,
    );
    const states = extras.states ? reader.cells(size, mostStates) : mostStates;
    const pattern =
      PATTERNS[readUpTo(reader, STEP_LIST)] ??
      range(readUpTo(reader, MAX_DENSE_CELLS)).map(() => [readSigned(reader), readSigned(reader)]);
    const holes = readSet(reader, size);
    const readLists = (count: number): Effect[][] =>
      range(count).map(() =>
        readSet(reader, size).map((cell) => (extras.amounts ? [cell, readSigned(reader)] : cell)),
      );
    const buttons = extras.buttons ? readLists(readUpTo(reader, MAX_DENSE_CELLS)) : undefined;
    const effects = hasEffects ? readLists(size) : undefined;
    const readPicture = (): (number | null)[] => {
      const picture: (number | null)[] = reader.cells(size, mostStates - 1);
      if (extras.ignored) for (const cell of readSet(reader, size)) picture[cell] = null;
      return picture;
    };
    const goal = GOALS[readUpTo(reader, PICTURE)] ?? readPicture();
    const cells = reader.cells(size, mostStates - 1);
    const positions = extras.positions ? readPositions(reader.text(), size) : undefined;
    const wiring = { rows, cols, states, pattern, wrap, holes, effects, buttons };
    const plain = { ...wiring, litOnly, goal, cells, positions, freePlay: extras.freePlay };
    if (!mechanism) return checkOptions(plain);
    const { presses, moreGoals, ...more } = readMechanism(
      reader,
      buttons ?? effects ?? [],
      size,
      mostStates,
    );
    return checkOptions({
      ...plain,
      ...more,
      buttons: buttons && presses,
      effects: effects && presses,
      goal: Array.isArray(goal) ? [goal, ...moreGoals] : goal,
    });
  });
}

/** All that a plain puzzle lacks. Every list is led by its length. */
function writeMechanism(writer: CodeWriter, puzzle: Puzzle, mostStates: number): void {
  const { cells, buttons, effects, reversible, forbidden = [] } = puzzle;
  const writeLists = (lists: number[][]): void => {
    writer.number(lists.length);
    for (const list of lists) for (const number of [list.length, ...list]) writer.number(number);
  };
  writer.cells([!!reversible, ...cells.map((_, cell) => stops(puzzle, cell))].map(Number), 1);
  for (const press of buttons ?? effects ?? []) {
    writer.cells([Number(!Array.isArray(press))], 1);
    if (Array.isArray(press)) continue;
    const { when = [], repeat = false, cycles = [], set = [] } = press;
    writer.cells([Number(repeat)], 1);
    [when.map((condition) => condition.flat()), cycles, set].forEach(writeLists);
  }
  for (const boards of [picturesOf(puzzle).slice(1), forbidden]) {
    writer.number(boards.length);
    writer.cells(
      boards.flat().map((state) => state ?? mostStates),
      mostStates,
    );
  }
}

function readMechanism(
  reader: CodeReader,
  adds: Effect[][],
  size: number,
  mostStates: number,
): ToggleOptions & { presses: EffectLists; moreGoals: BoardPattern[] } {
  const readList = <Item>(most: number, readItem: () => Item): Item[] =>
    range(readUpTo(reader, most)).map(readItem);
  const readLists = (): number[][] =>
    readList(MAX_DENSE_CELLS, () => readList(MAX_DENSE_CELLS, reader.number));
  const readBoards = (): BoardPattern[] =>
    readList(MAX_CELLS / size, () =>
      reader.cells(size, mostStates).map((state) => (state === mostStates ? null : state)),
    );
  const readFlag = (): boolean => reader.cells(1, 1)[0] > 0;
  return {
    reversible: readFlag(),
    ends: reader.cells(size, 1).map((bit) => (bit ? 'stop' : 'wrap')),
    presses: adds.map((add) =>
      readFlag()
        ? {
            add,
            repeat: readFlag(),
            when: readLists().map(([cell, ...states]) => [cell, states]),
            cycles: readLists(),
            set: readLists(),
          }
        : add,
    ),
    moreGoals: readBoards(),
    forbidden: readBoards(),
  };
}

/** A name, or each x and y apart by commas. */
function readPositions(text: string, size: number): ToggleOptions['positions'] {
  if (text === 'ring' || text === 'cube') return text;
  const numbers = text.split(',').map(Number);
  return range(size).map((cell) => numbers.slice(2 * cell, 2 * cell + 2));
}

function writeSigned(writer: CodeWriter, value: number): void {
  writer.number(value < 0 ? -2 * value - 1 : 2 * value);
}

function readSigned(reader: CodeReader): number {
  const value = reader.number();
  return (value % 2 ? -(value + 1) : value) / 2;
}

/** A set of cells in rising order: its count, then its members or a bit a cell, whichever is less. */
function writeSet(writer: CodeWriter, set: readonly number[], size: number): void {
  writer.number(set.length);
  if (isSparse(set.length, size)) return writer.cells(set, size - 1);
  const bits = new Uint8Array(size);
  for (const cell of set) bits[cell] = 1;
  writer.cells(bits, 1);
}

function readSet(reader: CodeReader, size: number): number[] {
  const count = readUpTo(reader, size);
  if (isSparse(count, size)) return reader.cells(count, size - 1);
  const bits = reader.cells(size, 1);
  return range(size).filter((cell) => bits[cell]);
}

function isSparse(count: number, size: number): boolean {
  return count * (32 - Math.clz32(size)) < size;
}

function readUpTo(reader: CodeReader, max: number): number {
  const number = reader.number();
  return number <= max ? number : fail('invalid-text', 'The code does not describe a puzzle');
}
