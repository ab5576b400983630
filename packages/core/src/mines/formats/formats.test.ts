import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  create,
  decode,
  encode,
  fromGameId,
  fromMbf,
  fromPositionText,
  isLightsError,
  play,
  rules,
  toGameId,
  toMbf,
  toPositionText,
  view,
} from '..';
import { writeCode } from '../../base/code';
import { coded } from '../../testing/errors';
import { outsideData } from '../../testing/outside';
import { drawn, flag, reveal } from '../testing/boards';

const games = fc
  .record({
    rows: fc.integer({ min: 4, max: 24 }),
    cols: fc.integer({ min: 4, max: 24 }),
    seed: fc.nat(),
    noGuess: fc.boolean(),
    firstClick: fc.constantFrom('safe', 'opening'),
    moves: fc.array(fc.record({ type: fc.constantFrom('reveal', 'flag'), cell: fc.nat(15) })),
  })
  .map(({ moves, ...options }) => moves.reduce(play, create(options)));
const dealt = games.filter((game) => game.layout !== null);
const sample = flag(reveal(drawn('*...', '....', '...*'), 3), 0);

test('every format reads back what it wrote', () => {
  fc.assert(fc.property(games, (game) => void expect(decode(encode(game))).toStrictEqual(game)));
  fc.assert(
    fc.property(dealt, (game) => {
      const { rows, cols, layout, start } = game;
      expect(fromPositionText(toPositionText(view(game)))).toEqual(view(game));
      expect(fromMbf(toMbf(game).buffer)).toEqual(create({ rows, cols, layout }));
      expect(decode(toGameId(game))).toMatchObject({ rows, cols, layout, start });
    }),
  );
});

test('a board that is not dealt yet has no MBF and no ID', () => {
  for (const write of [toMbf, toGameId]) {
    expect(() => write(create())).toThrow(coded('impossible', /not laid/));
  }
});

describe('MBF', () => {
  test('holds width, height, count, and then x and y of each mine', () => {
    expect([...toMbf(sample)]).toEqual([4, 3, 0, 2, 0, 0, 3, 2]);
    expect(() => toMbf(create({ cols: 256, layout: [] }))).toThrow(coded('too-large', /255/));
  });

  const padded = (start) => Uint8Array.from(start.padEnd(200_000, '\x07'), (c) => c.charCodeAt(0));
  test.each([
    ['RMV', '*rmv\0\x01'],
    ['MVF', '\x11M'],
    ['AVF', '\x34abcd\x03\x01\x02[0|2.1.2027'],
    ['EVF', '\x03\xe0\0\x08\x08\0\x0a\x10\0\0\0\x05\0\x10\x10Sweeper 3\0'],
  ])('names a replay in %s', (name, start) => {
    const error = coded('invalid-text', new RegExp(`an ${name} file.*not read`));
    expect(() => fromMbf(padded(start))).toThrow(error);
    for (const read of [decode, fromPositionText]) expect(() => read(start)).toThrow(error);
  });

  test.each([
    [[2, 2, 0, 1, 256, 0], /bytes must be a whole number from 0 to 255/],
    [[4, 3], /too short/],
    [[4, 3, 0, 2, 0, 0], /8 bytes, not 6/],
    [[4, 3, 0, 1, 4, 0], /off the 4x3/],
    [[4, 3, 0, 2, 1, 1, 1, 1], /twice/],
    [[0, 3, 0, 0], /cols/],
    ['text', /bytes/],
  ])('refuses %j', (bytes, cause) => {
    expect(() => fromMbf(bytes)).toThrow(coded('invalid-text', cause));
  });
});

describe('position text', () => {
  test.each([
    '4x3x2\nF100\nH111\nHHHH\n',
    '\uFEFFMy game\r\n\r\n4 X 3 X 2\r\nf 1 0 0\r\n\r\nh\t1\t1\t1\r\nh|h|h|h',
    '"4x3x2",,,\r"F","1","0","0"\rH;1;1;1\rH,H,H,H\r,,,\rSaved on Friday',
  ])('reads %j', (text) => expect(fromPositionText(text)).toEqual(view(sample)));

  test.each([
    ['HH\nHH', /How many mines/],
    ['2x2x1\nHH', /2 rows, but 1/],
    ['2x1x1\nHH\nHH', /more follow/],
    ['2x2x1\nH\nHH', /line 2 has 1/],
    ['2x2x1\nHH\nH9', /"9" in line 3/],
    ['2x1x3\nHH', /mines/],
    ['2x1x1\nHH\n2x1x1\nHH', /more than one/],
  ])('refuses %j', (text, cause) => {
    expect(() => fromPositionText(text)).toThrow(coded('invalid-text', cause));
  });
});

describe('game IDs', () => {
  const published = outsideData('mines-ids.json');
  test.skipIf(!published)("reads and writes the IDs of Tatham's Mines", () => {
    for (const { masked, plain, rows } of published.boards) {
      const game = decode(masked);
      expect(game.layout).toEqual(drawn(...rows).layout);
      expect([decode(plain), toGameId(game), game.cells[game.start]]).toEqual([game, masked, 0]);
    }
  });

  test.each([
    '4x3:3,0,u801',
    '4x3:3,0,801',
    'Game 1: 4x3n2aX3Y0:3,0,u801.',
    ' Game ID: "4X3N2:3, 0, U8\r\n01"\n',
    'https://example.org/mines.html#4x3%3A3%2C0%2Cu801',
  ])('plays the first click of %j', (id) => {
    expect(flag(fromGameId(id), 0)).toEqual({ ...sample, start: 3 });
  });

  test.each(['4:0,0,0005', '4n2X0Y0:0,0,u0005', '4X0Y0:0,0,u0005'])('%s is square', (id) => {
    expect(decode(id)).toEqual(decode('4x4:0,0,u0005'));
  });

  test('an ID may have no first click', () => {
    expect(decode('4x3:u801')).toEqual(drawn('*...', '....', '...*'));
  });

  test.each([
    ['9x9n10#12345', /only a random seed/],
    ['9x9:r10,u,0123', /only a random seed/],
    ['4x3:3,0,u80', /3 hex digits, not 2/],
    ['4x3:0,0,u801', /on a mine/],
    ['4x3:4,0,u801', /column/],
    ['4x3:ufff', /mines/],
    ['hello', /neither/],
  ])('refuses %s', (id, cause) => expect(() => decode(id)).toThrow(coded('invalid-text', cause)));
});

test('a size past the limit is refused before any work', () => {
  expect(() => decode('99999x99999:u0')).toThrow(coded('too-large'));
  expect(() => fromPositionText('99999x99999x1\nH')).toThrow(coded('too-large'));
  expect(() => fromMbf(new Uint8Array(200_000))).toThrow(coded('too-large'));
});

describe('any input ends in a valid game or a coded error', () => {
  const edits = (item) =>
    fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.array(item, { maxLength: 2 })), { maxLength: 3 });
  const mutate = (valid, changes) =>
    changes.reduce((all, [at, cut, added]) => all.toSpliced(at % 40, cut, ...added), [...valid]);
  const texts = (valid) =>
    edits(fc.constantFrom(...'01289afHFxum:,#\n -é')).map((all) => mutate(valid, all).join(''));
  const junkCodes = fc
    .tuple(fc.array(fc.nat(3), { minLength: 4, maxLength: 4 }), fc.array(fc.nat(1), { size: '+1' }))
    .map(([head, bits]) =>
      writeCode('mines', ({ number, cells }) => {
        head.forEach(number);
        cells(bits.slice(0, 24), 1);
      }),
    );
  const checkGame = (game) => expect(rules.revive(game)).toEqual(game);
  const checkView = (seen) => expect(fromPositionText(toPositionText(seen))).toEqual(seen);

  test.each([
    ['codes', junkCodes, decode, checkGame],
    ['IDs', texts(toGameId({ ...sample, start: 3 })), decode, checkGame],
    ['MBF', edits(fc.nat(5)).map((all) => mutate(toMbf(sample), all)), fromMbf, checkGame],
    ['positions', texts(toPositionText(view(sample))), fromPositionText, checkView],
  ])('%s', (_, inputs, read, check) => {
    const property = fc.property(inputs, (input) => {
      let result;
      try {
        result = read(input);
      } catch (error) {
        return void expect(isLightsError(error), error.stack).toBe(true);
      }
      check(result);
    });
    fc.assert(property, { numRuns: 2000 });
  });
});
