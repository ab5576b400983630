import { checkBoolean, checkInteger, checkList, checkOneOf, refuse } from '../../base/check';
import { fail } from '../../base/errors';
import type { Effect, Press, PressOptions, PressParts, Wiring } from '../types';
import { cellsIn, isList } from './mechanism';
import { amountOf, cellOf, isHole, statesOf, stops } from './patterns';

/** What presses must fit. */
export type Board = Pick<Wiring, 'rows' | 'cols' | 'states' | 'holes' | 'ends' | 'reversible'>;

const PART_NAMES = ['when', 'add', 'repeat', 'cycles', 'set'] satisfies (keyof PressParts)[];
const MAX_BY = 1_000_000;
const MAX_LENGTH = 2500;

export function checkPresses(
  board: Board,
  name: string,
  presses: unknown,
  fewest: number,
  most: number,
): Press[] {
  return checkList(name, presses, fewest, most, (press, index) =>
    (press && typeof press === 'object' && !isList(press) ? checkParts : checkEffects)(
      board,
      `${name}[${index}]`,
      press,
    ),
  );
}

export function checkPair<Second = number>(
  name: string,
  pair: unknown,
  checkFirst: (item: unknown) => number,
  checkSecond: (item: unknown, first: number) => Second,
): [number, Second] {
  const items = checkList(name, pair, 2, 2, (item) => item);
  const first = checkFirst(items[0]);
  return [first, checkSecond(items[1], first)];
}

/** Gives the parts that do something or, where that is at most an `add`, a plain list. */
function checkParts(board: Board, name: string, given: unknown): Press {
  for (const key of Object.keys(given as object))
    checkOneOf(`each part of ${name}`, key, PART_NAMES);
  const { when = [], add = [], repeat, cycles = [], set = [] } = given as PressOptions;
  const list = <Item>(part: string, items: unknown, checkItem: (item: unknown) => Item): Item[] =>
    checkList(`${part} of ${name}`, items, 0, MAX_LENGTH, checkItem);
  const checkCell = (cell: unknown): number =>
    checkInteger(`each cell of ${name}`, cell, 0, board.rows * board.cols - 1);
  const checkState = (state: unknown, cell: number): number =>
    checkInteger(`the state of cell ${cell} in ${name}`, state, 0, statesOf(board, cell) - 1);
  const checkOnce = (part: string, cells: number[]): void => {
    if (new Set(cells).size < cells.length)
      fail('invalid-option', `${part} of ${name} lists a cell twice`);
  };
  const parts: PressParts = {
    when: list('when', when, (pair) =>
      checkPair(`each [cell, states] of ${name}`, pair, checkCell, (states, cell) =>
        list('the states in when', isList(states) ? states : [states], (state) =>
          checkState(state, cell),
        ),
      ),
    ),
    add: checkEffects(board, name, add),
    repeat: checkBoolean(`repeat of ${name}`, repeat),
    cycles: list('cycles', cycles, (cycle) => list('each of cycles', cycle, checkCell)).filter(
      (cycle) => cycle.length > 1,
    ),
    set: list('set', set, (pair) =>
      checkPair(`each [cell, state] of ${name}`, pair, checkCell, checkState),
    ),
  };
  checkOnce('set', parts.set.map(cellOf));
  for (const cycle of parts.cycles) {
    checkOnce('A cycle', cycle);
    if (cycle.some((cell) => statesOf(board, cell) !== statesOf(board, cycle[0]))) {
      fail(
        'invalid-option',
        `The cells in each of cycles of ${name} must have the same number of states`,
      );
    }
  }
  const hole = cellsIn(parts).find((cell) => isHole(board, cell));
  if (hole !== undefined) fail('invalid-option', `${name} names cell ${hole}, which is a hole`);
  if (repeat && !parts.add.some((effect) => amountOf(effect) && stops(board, cellOf(effect)))) {
    fail(
      'invalid-option',
      `repeat of ${name} would never end: its add must move a cell whose ends stop`,
    );
  }

  const used = Object.entries(parts).filter(
    ([, part]) => part === true || (part as unknown[]).length,
  );
  const names = used.map(([part]) => part).join(' and ');
  if (names === 'add' || !names) return parts.add;
  if (board.reversible && names !== 'cycles') {
    refuse(`${name}, to be reversible,`, 'only an add or only cycles', names);
  }
  return Object.fromEntries(used);
}

function checkEffects(board: Board, name: string, list: unknown): Effect[] {
  const cellName = `each cell of ${name}`;
  const checkCell = (cell: unknown): number =>
    checkInteger(cellName, cell, 0, board.rows * board.cols - 1);
  const effects = checkList(name, list, 0, MAX_LENGTH, (effect): Effect => {
    if (typeof effect !== 'object') return checkCell(effect);
    const [cell, by] = checkPair(`each [cell, by] of ${name}`, effect, checkCell, (item) =>
      checkInteger(`each "by" of ${name}`, item, -MAX_BY, MAX_BY),
    );
    return by === 1 ? cell : [cell, by];
  }).sort((a, b) => cellOf(a) - cellOf(b));
  for (let at = 1; at < effects.length; at++) {
    const cell = cellOf(effects[at]);
    if (cell !== cellOf(effects[at - 1])) continue;
    fail(
      'invalid-option',
      `${name} lists cell ${cell} twice. List it once, as [cell, by]: [${cell}, 2] is two states on, and [${cell}, -1] one back`,
    );
  }
  return effects.filter((effect) => !isHole(board, cellOf(effect)));
}
