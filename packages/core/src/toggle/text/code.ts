import { checkSize } from '../../check';
import { readCode, writeCode, type CodeReader, type CodeWriter } from '../../code';
import { fail } from '../../errors';
import { range } from '../../grid';
import { checkOptions, MAX_CELLS, MAX_DENSE_CELLS } from '../options';
import { PATTERNS } from '../patterns';
import type { GoalName, Puzzle } from '../types';

const GOALS: readonly GoalName[] = ['same', 'off', 'on'];
const PICTURE = 3;
const STEP_LIST = 6;

/** A short, URL-safe code that holds the board and its rules. */
export function encode(puzzle: Puzzle): string {
  const { rows, cols, states, pattern, effects, goal } = puzzle;
  const size = rows * cols;
  return writeCode('toggle', (writer) => {
    for (const number of [rows, cols, states - 2]) writer.number(number);
    writer.cells([+puzzle.wrap, +puzzle.litOnly, effects ? 1 : 0], 1);
    writer.number(typeof pattern === 'string' ? PATTERNS.indexOf(pattern) : STEP_LIST);
    if (typeof pattern !== 'string') {
      writer.number(pattern.length);
      for (const step of pattern.flat()) writer.number(step < 0 ? -2 * step - 1 : 2 * step);
    }
    for (const set of [puzzle.holes, ...(effects ?? [])]) writeSet(writer, set, size);
    writer.number(typeof goal === 'string' ? GOALS.indexOf(goal) : PICTURE);
    if (typeof goal !== 'string') writer.cells(goal, states - 1);
    writer.cells(puzzle.cells, states - 1);
  });
}

export function readPuzzleCode(text: string): Puzzle {
  return readCode('toggle', text, (reader) => {
    const rows = reader.number();
    const cols = reader.number();
    const states = reader.number() + 2;
    const [wrap, litOnly, hasEffects] = reader.cells(3, 1).map(Boolean);
    const size = checkSize(rows, cols, hasEffects ? MAX_DENSE_CELLS : MAX_CELLS);
    const patternIndex = readUpTo(reader, STEP_LIST);
    const pattern =
      PATTERNS[patternIndex] ??
      range(readUpTo(reader, MAX_DENSE_CELLS)).map(() =>
        [reader.number(), reader.number()].map((step) => (step % 2 ? -(step + 1) : step) / 2),
      );
    const holes = readSet(reader, size);
    const effects = hasEffects ? range(size).map(() => readSet(reader, size)) : undefined;
    const goal = GOALS[readUpTo(reader, PICTURE)] ?? reader.cells(size, states - 1);
    const cells = reader.cells(size, states - 1);
    const wiring = { rows, cols, states, pattern, wrap, holes, effects };
    return checkOptions({ ...wiring, litOnly, goal, cells });
  });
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
