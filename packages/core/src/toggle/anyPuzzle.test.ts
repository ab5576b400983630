import { describe, expect, it } from 'vitest';
import * as toggle from '.';
import { changes, create, decode, encode, hint, play, rules, solve, statesOf, status } from '.';
import { range } from '../base/grid';
import { coded } from '../testing/errors';
import { mixedPuzzles, wins } from './testing/brute';

const switches = {
  buttons: [[3], [1, 3], [2], [2, 3], [0, 2], [0, 1]],
  cells: [0, 0, 0, 0],
  goal: [0, 1, 1, 0],
};
const knobs = {
  effects: range(8).map((knob) => [knob, [(knob + 1) % 8, -1], [(knob + 7) % 8, -1]]),
  states: 4,
  cells: [2, 2, 0, 0, 2, 0, 3, 3],
  goal: 'off',
  positions: 'ring',
};

describe('puzzles that are no grid of lamps', () => {
  it('solves four lamps with six switches', () => {
    const puzzle = create(switches);
    const { moves, optimal } = solve(puzzle);
    expect([puzzle.rows, puzzle.cols, moves.length, optimal]).toEqual([1, 4, 2, true]);
    expect(wins(puzzle, moves)).toBe(true);
    expect(play(puzzle, 5).cells).toEqual([1, 1, 0, 0]);
    expect(() => play(puzzle, 6)).toThrow(coded('invalid-move', /button/));
  });

  it('solves eight knobs in a ring', () => {
    const puzzle = create(knobs);
    expect(solve(puzzle)).toEqual({
      solvable: true,
      moves: [0, 2, 3, 5, 6, 7, 7, 7],
      optimal: true,
    });
    expect(changes(puzzle, 0).join(' ')).toBe('0,1 1,-1 7,-1');
  });

  it('turns one crank until six dials of coprime sizes all come round', () => {
    const states = [16, 9, 5, 7, 11, 13];
    const puzzle = create({ states, buttons: [range(6)], cells: [1, 1, 1, 1, 1, 1] });
    expect([puzzle.goal, statesOf(puzzle, 1)]).toEqual(['off', 9]);
    expect(solve(puzzle).moves).toHaveLength(720_719);
  });

  it('hints the shortest way among very many solutions on unlike dials', () => {
    const buttons = range(9).map((button) =>
      range(5).map((dial) => [dial, (button + 2) ** dial % 11]),
    );
    const puzzle = create({ states: [3, 4, 5, 7, 8], buttons, seed: 1 });
    const { moves, optimal } = solve(puzzle, { timeMs: Infinity });
    expect([optimal, wins(puzzle, moves)]).toEqual([true, true]);
    expect(hint(puzzle)).toMatchObject({ remaining: moves.length, optimal: true });
  });

  it.each([
    [{ buttons: [[0], [4]] }, [1, 5]],
    [{ states: [2, 3] }, [1, 2]],
    [{ effects: range(9).map((cell) => [cell]) }, [3, 3]],
    [{ effects: range(9).map((cell) => [cell]), positions: 'ring' }, [1, 9]],
    [{ rows: 2, buttons: [[0], [7]] }, [2, 4]],
  ])('takes the size of %j from its lists', (options, size) => {
    const { rows, cols } = create(options);
    expect([rows, cols]).toEqual(size);
  });

  it.each([
    [{ effects: [[0, 1, 1], [1]] }, /effects\[0\] lists cell 1 twice.*\[cell, by\]/],
    [{ buttons: [[0, [0, 2]]] }, /buttons\[0\] lists cell 0 twice/],
    [{ buttons: [[[0, 0.5]]] }, /"by"/],
    [{ buttons: [[0]], effects: [[0]] }, /effects/],
    [{ buttons: [[0, 1]], litOnly: true }, /litOnly/],
    [{ states: [2, 3], goal: 'same' }, /goal/],
    [{ states: [2, 3], cells: [2, 2] }, /cells\[0\]/],
    [{ positions: [[0, NaN]] }, /x and y/],
    [{ positions: 'cube' }, /net/],
    [{ cells: Array(25).fill(0) }, /cells/],
    [{ ...switches, unique: true }, /unique/],
  ])('refuses %j', (options, cause) => {
    expect(() => create(options)).toThrow(coded('invalid-option', cause));
  });

  it('keeps all rules through codes, saves and options', () => {
    const drawn = { ...switches, positions: range(4).map((at) => [at / 3, -at]), freePlay: true };
    for (const puzzle of [create(knobs), create(drawn), ...mixedPuzzles(300, false)]) {
      expect(decode(encode(puzzle))).toStrictEqual(puzzle);
      expect(rules.revive(JSON.parse(JSON.stringify(puzzle)))).toStrictEqual(puzzle);
      expect(create({ ...rules.optionsOf(puzzle), cells: puzzle.cells })).toStrictEqual(puzzle);
    }
  });

  it('sketches a board that is not won, where the first cell does not matter', () => {
    expect(status(rules.sketch({ buttons: [[0, 1]], goal: [null, 1], par: 1 }))).toBe('playing');
  });
});

it('says that the cube is drawn as one, also from a save that does not', () => {
  const { positions, ...saved } = create({ preset: 'cube' });
  expect([positions, rules.revive(saved).positions]).toEqual(['cube', 'cube']);
  expect(decode(encode(saved)).positions).toBe('cube');
  const flat = { rows: 2, cols: 2, holes: [], effects: undefined, cells: undefined };
  expect(create({ ...saved, positions, ...flat })).not.toHaveProperty('positions');
});

it('plays on past a win with freePlay', () => {
  const won = create({ cells: Array(9).fill(0), freePlay: true });
  expect([status(won), status(play(won, 4))]).toEqual(['won', 'playing']);
});

it('refuses anything that is not a puzzle, in every function', () => {
  const good = create({ seed: 1 });
  const broken = Object.keys(good).flatMap((field) =>
    [undefined, null, 'text', [null]].map((value) => ({ ...good, [field]: value })),
  );
  const names = `analyze canPress changes encode hint isHole matrix play pressCount quietPatterns
    repairs solutions solve statesOf status touched`.split(/\s+/);
  for (const name of names) {
    const second = ['repairs', 'solutions', 'solve'].includes(name) ? undefined : 0;
    for (const bad of [null, undefined, 5, {}, { rows: 5, cols: 5 }, ...broken]) {
      expect(() => toggle[name](bad, second), name).toThrow(coded('invalid-option'));
    }
  }
  for (const name of ['repairs', 'solutions', 'solve']) {
    expect(() => toggle[name](good, null)).toThrow(coded('invalid-option', /options/));
  }
});
