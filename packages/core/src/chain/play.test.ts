import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chainAt, create, play, rules, status } from '.';
import { coded } from '../testing/errors';
import { board, bruteForce, games, picture } from './testing/boards';

describe('play', () => {
  test('dots fall, and then empty columns close to the left', () => {
    const game = play(board(['2134', '3114', '2132']), 1);
    expect(picture(game)).toEqual(['2040', '3340', '2320']);
    expect(game.ids).toEqual([8, -1, 11, -1, 4, 10, 7, -1, 0, 2, 3, -1]);
  });

  test('a chain does not wrap round the edge or go diagonally', () => {
    const game = board(['121', '132', '213']);
    expect([chainAt(game, 0), chainAt(game, 2), chainAt(game, 7)]).toEqual([[0, 3], [], []]);
    expect(status(board(['21', '13']))).toBe('over');
  });

  test.each([
    ['pairs', 20, 22],
    ['standard', 9, 1009],
    ['samegame1', 16, 17],
    ['samegame2', 9, 9],
  ])('%s scoring', (scoring, first, last) => {
    const game = play(board(['1111122'], { scoring }), 0);
    expect([game.score, play(game, 0).score, status(play(game, 0))]).toEqual([first, last, 'won']);
  });

  test('a lone dot or an empty cell gives the same game, and a missing cell throws', () => {
    const game = board(['10', '12']);
    expect(play(game, 1)).toBe(game);
    expect(play(game, 3)).toBe(game);
    for (const cell of [-1, 4, 0.5, '0']) {
      expect(() => play(game, cell)).toThrow(coded('invalid-move'));
    }
  });

  test('agrees with a model of columns, ids and all', () => {
    const columnsOf = ({ cells, ids, cols }, gone = []) =>
      Array.from({ length: cols }, (_, x) =>
        cells.flatMap((color, cell) =>
          color && cell % cols === x && !gone.includes(cell) ? [[color, ids[cell]]] : [],
        ),
      ).filter((column) => column.length);
    fc.assert(
      fc.property(games(), (game) => {
        const next = game.cells.map((_, cell) => play(game, cell));
        next.forEach((after, cell) => {
          expect(columnsOf(after)).toEqual(columnsOf(game, chainAt(game, cell)));
        });
        expect(status(game) === 'playing').toBe(next.some((after) => after !== game));
        expect(rules.revive(JSON.parse(JSON.stringify(game)))).toStrictEqual(game);
      }),
    );
  });

  test('removes a chain as large as the largest board', () => {
    expect(play(create({ rows: 500, cols: 500, colorCount: 1 }), 0).score).toBe(250_000 * 249_999);
  });
});

describe('create', () => {
  test('deals a full 10×10 board in four colours', () => {
    const { cells, rows, cols } = create();
    expect([rows, cols, cells.length, new Set(cells)]).toEqual([
      10,
      10,
      100,
      new Set([1, 2, 3, 4]),
    ]);
  });

  test('never deals a game that is over', () => {
    for (let seed = 0; seed < 50; seed++) {
      expect(status(create({ rows: 1 + (seed % 2), cols: 2, colorCount: 99, seed }))).toBe(
        'playing',
      );
      expect(status(create({ rows: 3, cols: 1, colorCount: 99, seed }))).toBe('playing');
    }
  });

  test('a clearable deal is full, and can be cleared', () => {
    const side = fc.integer({ min: 1, max: 5 });
    fc.assert(
      fc.property(
        side,
        side,
        fc.integer({ min: 1, max: 9 }),
        fc.nat(),
        (rows, more, colors, seed) => {
          const game = create({ rows, cols: more + 1, colorCount: colors, seed, clearable: true });
          expect(game.cells.every((color) => color >= 1 && color <= colors)).toBe(true);
          if (game.cells.length > 20 && colors < 5) return;
          expect(bruteForce(game, (end) => +(status(end) === 'won'))).toBe(1);
        },
      ),
    );
  });

  test.each([2, 4, 8])(
    'a clearable deal shares the board evenly among %i colours',
    (colorCount) => {
      const { cells } = create({ rows: 40, cols: 40, colorCount, seed: 1, clearable: true });
      for (let color = 1; color <= colorCount; color++) {
        const share = cells.filter((other) => other === color).length / cells.length;
        expect(share * colorCount).toBeCloseTo(1, 0);
      }
    },
  );

  test.each([
    [{ rows: 0 }, 'invalid-option', /rows/],
    [{ cols: 1001 }, 'too-large', /1000 a side/],
    [{ rows: 600, cols: 600 }, 'too-large', /250000/],
    [{ colorCount: 256 }, 'invalid-option', /colorCount/],
    [{ scoring: 'best' }, 'invalid-option', /scoring/],
    [{ rows: 1, cols: 1, clearable: true }, 'impossible', /one dot/],
    [{ cells: [1, 1] }, 'invalid-option', /list of 100/],
    [{ cols: 2, cells: [1, 3], colorCount: 2 }, 'invalid-option', /0 to 2/],
    [{ cols: 1, cells: [1, 0] }, 'invalid-option', /x=0, y=1.*mid-air/],
    [{ rows: 1, cells: [1, 0, 1] }, 'invalid-option', /x=2, y=0.*empty column/],
  ])('refuses %j', (options, code, cause) => {
    expect(() => create(options)).toThrow(coded(code, cause));
  });

  test('revive refuses a state with any field missing or spoilt', () => {
    const game = board(['10', '12']);
    for (const field of Object.keys(game).filter((name) => name !== 'kind')) {
      for (const value of [undefined, null, -1, 'x', [{}]]) {
        expect(() => rules.revive({ ...game, [field]: value })).toThrow(coded('invalid-option'));
      }
    }
  });
});
