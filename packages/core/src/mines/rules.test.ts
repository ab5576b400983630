import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { coded } from '../testing/errors';
import { begin, record, redo, restart, restore, save, undo } from '../timeline';
import { create, EXPLODED, FLAGGED, HIDDEN, play, rules, status, threeBV, view } from '.';
import { chord, drawn, flag, reveal } from './testing/boards';

const copy = (value) => JSON.parse(JSON.stringify(value));

describe('create', () => {
  test.each([
    [undefined, 10, 10, 10],
    ['medium', 15, 15, 25],
    ['hard', 25, 25, 50],
    ['beginner', 9, 9, 10],
    ['intermediate', 16, 16, 40],
    ['expert', 30, 16, 99],
  ])('level %s', (level, cols, rows, mines) => {
    expect(create({ level })).toMatchObject({ kind: 'mines', rows, cols, mines, layout: null });
  });

  test("a custom size keeps the level's density", () => {
    expect(create({ rows: 20, cols: 20 }).mines).toBe(40);
    expect(create({ rows: 1, cols: 1 }).mines).toBe(0);
  });

  test('a layout is a list of mines, or a mark for every cell', () => {
    const game = create({ rows: 2, cols: 2, layout: [0, 1] });
    expect(game).toEqual(create({ rows: 2, cols: 2, layout: Uint8Array.of(1, 1, 0, 0) }));
    expect(game.mines).toBe(2);
  });

  test.each([
    [{ level: 'toString' }, 'invalid-option', /level/],
    [{ rows: 0 }, 'invalid-option', /rows/],
    [{ mines: 100 }, 'invalid-option', /mines.*99/],
    [{ mines: 1.5 }, 'invalid-option', /mines/],
    [{ firstClick: 'any' }, 'invalid-option', /firstClick/],
    [{ noGuess: 'yes' }, 'invalid-option', /noGuess/],
    [{ layout: [3, 3] }, 'invalid-option', /3 twice/],
    [{ layout: [100] }, 'invalid-option', /layout/],
    [{ layout: [1], mines: 2 }, 'invalid-option', /layout's 1/],
    [{ rows: 1, cols: 2, layout: [1, 1] }, 'invalid-option', /mines/],
    [{ rows: 1001, cols: 1000 }, 'too-large', /limit/],
  ])('refuses %j', (options, code, cause) => {
    expect(() => create(options)).toThrow(coded(code, cause));
  });
});

describe('play', () => {
  const board = drawn('*...', '....', '...*');

  test('a 0 opens its neighbours, but not a flagged one', () => {
    expect(reveal(board, 3).cells).toEqual([-1, 1, 0, 0, -1, 1, 1, 1, -1, -1, -1, -1]);
    expect(reveal(flag(board, 7), 3).cells[7]).toBe(FLAGGED);
  });

  test('every safe cell open is a win, without flags', () => {
    expect(status(reveal(board, 3))).toBe('playing');
    expect(status(reveal(reveal(board, 3), 8))).toBe('won');
  });

  test('a mine is a loss, and the view does not show it as a number', () => {
    const lost = reveal(flag(board, 1), 0);
    expect([status(lost), lost.cells[0]]).toEqual(['lost', EXPLODED]);
    expect(view(lost)).toEqual({ rows: 3, cols: 4, mines: 2, cells: board.cells, flags: [1] });
  });

  test('a chord needs as many flags as its number, and trusts them', () => {
    const game = reveal(board, 5);
    expect(chord(game, 5)).toBe(game);
    expect(status(chord(flag(game, 0), 5))).toBe('won');
    expect(status(chord(flag(game, 1), 5))).toBe('lost');
    const twoFlags = flag(flag(game, 0), 1);
    expect(chord(twoFlags, 5)).toBe(twoFlags);
  });

  test('a forbidden move gives the same object', () => {
    const game = flag(reveal(board, 5), 0);
    for (const same of [reveal(game, 0), reveal(game, 5), flag(game, 5), chord(game, 1)]) {
      expect(same).toBe(game);
    }
    const lost = reveal(board, 0);
    expect(flag(lost, 1)).toBe(lost);
    expect(flag(game, 0).cells[0]).toBe(HIDDEN);
  });

  test.each([[null], [3], [{ type: 'dig', cell: 0 }], [{ type: 'flag', cell: 12 }]])(
    'refuses the move %j',
    (move) => expect(() => play(board, move)).toThrow(coded('invalid-move')),
  );

  test('a huge opening does not overflow the stack', () => {
    const game = reveal(create({ rows: 1000, cols: 1000, mines: 1, seed: 1 }), 0);
    expect(status(game)).toBe('won');
  });
});

test('3BV counts openings, and the safe cells that touch none', () => {
  expect(threeBV(create())).toEqual({ total: 0, solved: 0 });
  expect(threeBV(drawn('...', '.*.', '...')).total).toBe(8);
  expect(threeBV(reveal(drawn('..*.*..'), 0))).toEqual({ total: 3, solved: 1 });
  expect(threeBV(reveal(drawn('..*.*..'), 1)).solved).toBe(0);
});

describe('history', () => {
  const first = record(rules, begin(create({ level: 'expert', noGuess: true })), {
    type: 'reveal',
    cell: 100,
  });

  test('an unseeded game keeps its layout through undo, and through a save', () => {
    const undone = undo(rules, first);
    expect(record(rules, undone, first.moves[0]).game).toEqual(first.game);
    expect(redo(rules, restore(rules, copy(save(undone)))).game).toEqual(first.game);
  });

  test('restart keeps the layout and the safe start', () => {
    const again = restart(rules, first);
    expect(again.game).toMatchObject({ layout: first.game.layout, start: 100, safeLeft: 381 });
    expect(reveal(restore(rules, copy(save(again))).game, 100)).toEqual(first.game);
  });

  test('a restart is help once a cell was open, and not before', () => {
    const flagged = record(rules, begin(create({ layout: [0] })), { type: 'flag', cell: 0 });
    expect(restart(rules, flagged)).toEqual(begin(flagged.start));
    expect([first.helped, restart(rules, first).helped]).toEqual([false, true]);
  });

  test('any state survives JSON and revive', () => {
    const move = fc.record({ type: fc.constantFrom('reveal', 'flag', 'chord'), cell: fc.nat(29) });
    fc.assert(
      fc.property(fc.nat(), fc.array(move), (seed, moves) => {
        const game = moves.reduce(play, create({ rows: 5, cols: 6, mines: 6, seed }));
        expect(rules.revive(copy(game))).toStrictEqual(game);
      }),
    );
  });

  test.each([
    { cells: first.game.cells.with(100, 3) },
    { layout: null },
    { start: first.game.layout.indexOf(1) },
    { start: undefined },
    { mines: 98 },
    { noGuess: 1 },
  ])('revive refuses a changed field, case %#', (change) => {
    expect(() => rules.revive({ ...first.game, ...change })).toThrow(coded('invalid-option'));
  });
});
