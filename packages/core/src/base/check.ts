import { fail, type ErrorCode } from './errors';

/** Refuses `value`, and says what it should have been. */
export function refuse(
  name: string,
  expected: string,
  value: unknown,
  code: ErrorCode = 'invalid-option',
): never {
  fail(code, `${name} must be ${expected}, not ${show(value).slice(0, 40)}`);
}

function show(value: unknown): string {
  if (typeof value === 'string') return `"${value}"`;
  if (Array.isArray(value)) return `a list of ${value.length}`;
  // Not every object can be turned into a string.
  return value && typeof value === 'object' ? 'an object' : String(value);
}

/** Refuses what is no object, or lacks one of `fields`: a missing field must not get a default. */
export function checkFields(name: string, value: unknown, fields: readonly string[] = []): void {
  if (!value || typeof value !== 'object') refuse(name, 'an object', value);
  for (const field of fields) {
    if ((value as Record<string, unknown>)[field] === undefined) {
      fail('invalid-option', `${name} has no "${field}"`);
    }
  }
}

export function checkMethods(name: string, value: unknown, methods: readonly string[]): void {
  checkFields(name, value);
  for (const method of methods) {
    const found = (value as Record<string, unknown>)[method];
    if (typeof found !== 'function') refuse(`${method} of ${name}`, 'a function', found);
  }
}

/**
 * Throws `invalid-option` unless `game` is an object of this `kind` that has all of `fields`. It
 * does not look at their values. Call it first in the `revive` of a game of your own.
 */
export function checkGame(game: unknown, kind: string, fields: readonly string[]): void {
  checkFields(`The ${kind} game, as create gives it,`, game, fields);
  checkOneOf('kind', (game as { kind?: unknown }).kind, [kind]);
}

/**
 * Gives `value` back if it is a whole number from `min` to `max`. Otherwise it throws a
 * {@link LightsError} whose message calls the value `name`, and whose code is `code`, by default
 * `invalid-option`.
 */
export function checkInteger(
  name: string,
  value: unknown,
  min: number,
  max: number,
  code?: ErrorCode,
): number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max
    ? (value as number) + 0 // -0 would not survive JSON
    : refuse(name, `a whole number from ${min} to ${max}`, value, code);
}

/** Checks a score or a tally: any whole number from 0 that is held exactly. */
export function checkCount(name: string, value: unknown, code?: ErrorCode): number {
  return checkInteger(name, value, 0, 2 ** 53 - 1, code);
}

export function checkOneOf<T>(
  name: string,
  value: unknown,
  allowed: readonly T[],
  code?: ErrorCode,
): T {
  return allowed.includes(value as T)
    ? (value as T)
    : refuse(name, `${allowed.length > 1 ? 'one of ' : ''}${allowed.join(', ')}`, value, code);
}

export function checkBoolean(name: string, value: unknown = false): boolean {
  return checkOneOf(name, value, [true, false]);
}

/** Refuses what is not an array-like of `minLength` to `maxLength` items. */
export function checkLength(
  name: string,
  list: unknown,
  minLength: number,
  maxLength = minLength,
  code?: ErrorCode,
): ArrayLike<unknown> {
  if (!list || typeof list !== 'object') refuse(name, 'a list', list, code);
  const items = list as ArrayLike<unknown>;
  if (!(items.length >= minLength && items.length <= maxLength)) {
    const length = minLength < maxLength ? `${minLength} to ${maxLength}` : maxLength;
    refuse(name, `a list of ${length}`, items.length, code);
  }
  return items;
}

/** Copies an array-like of `minLength` to `maxLength` items, each passed through `checkItem`. */
export function checkList<T>(
  name: string,
  list: unknown,
  minLength: number,
  maxLength: number,
  checkItem: (item: unknown, index: number) => T,
  code?: ErrorCode,
): T[] {
  const items = checkLength(name, list, minLength, maxLength, code);
  const copy: T[] = [];
  for (let index = 0; index < items.length; index++) copy.push(checkItem(items[index], index));
  return copy;
}

/**
 * Gives a copy of `list` if it holds exactly `length` whole numbers from 0 to `max`. Otherwise it
 * throws `invalid-option`, with a message that calls the list `name`.
 */
export function checkCells(name: string, list: unknown, length: number, max: number): number[] {
  const itemName = `each of ${name}`;
  return checkList(name, list, length, length, (item) => checkInteger(itemName, item, 0, max));
}

/** Copies a stored state of the generator. */
export function checkRandom(state: unknown): number[] {
  return checkCells('random', state, 4, 2 ** 32 - 1);
}

/**
 * Checks a board's size, and gives its number of cells. It throws `too-large` past `maxCells`, and
 * `invalid-option` where `rows` or `cols` is not a whole number from 1.
 */
export function checkSize(rows: number, cols: number, maxCells: number): number {
  if (typeof rows === 'number' && typeof cols === 'number' && rows * cols > maxCells) {
    fail('too-large', `${rows} rows by ${cols} columns is past the limit of ${maxCells} cells`);
  }
  return checkInteger('rows', rows, 1, maxCells) * checkInteger('cols', cols, 1, maxCells);
}

/**
 * Gives `cell` back if it is a cell of a board with `size` cells, and otherwise throws
 * `invalid-move`. Call it on a move in the `play` of a game of your own.
 */
export function checkCell(cell: unknown, size: number): number {
  return checkInteger('cell', cell, 0, size - 1, 'invalid-move');
}
