import fc from 'fast-check';
import { expect, test } from 'vitest';
import { create, decode, encode, isLightsError, play, rules } from '.';
import { writeCode } from '../base/code';
import { coded } from '../testing/errors';
import { board, games, mutations, picture } from './testing/boards';

const ID = '3x2c4s2:1,2,3,1,1,1';

test('a code holds the whole game', () => {
  fc.assert(fc.property(games(), (game) => void expect(decode(encode(game))).toStrictEqual(game)));
  const named = { ...board(['19']), ids: ['a <b>', 7], names: ['Teal'] };
  expect(decode(encode(named))).toStrictEqual(named);
  expect(encode(create())).toMatch(/^[\w-]{60,75}$/);
});

test('a Same Game ID gives its board and its scoring', () => {
  const game = decode(ID);
  expect([picture(game), game.colorCount]).toEqual([['123', '111'], 4]);
  expect([play(game, 0).score, play(decode(ID.replace('s2', 's1')), 0).score]).toEqual([4, 9]);
});

test.each(['2x2:1,2,1,2', '2:1,2,1,2', '2s2:1,2,1,2'])('%s has the defaults of Same Game', (id) => {
  expect(decode(id)).toEqual(decode('2x2c3s2:1,2,1,2'));
});

test.each([
  `\ufeff ${ID}\r\n`,
  ID.toUpperCase(),
  '3x2c4:1,2,3,1,1,1',
  '3x2c4s2r%3A1%2C2%2C3%2C1%2C1%2C1',
  '3x2c4s2: 1, 2, 3,\n1, 1, 1,',
  '3x2c4s2:1;2;3;1;1;1',
  `My game\n"${ID}"`,
  `https://example.org/samegame.html#${ID}`,
])('reads %j as the clean ID', (text) => {
  expect(decode(text)).toEqual(decode(ID));
});

test.each([
  ['3x2c4s2#12345', 'invalid-text', /random seed/],
  ['3x2c4s2:1,2,3', 'invalid-text', /6 colours.*lists 3/],
  [`${ID},1`, 'invalid-text', /lists more/],
  ['2x1c3s2:1,4', 'invalid-text', /0 to 3/],
  ['2x1c3s2:1,x', 'invalid-text', /number, not "x"/],
  ['2x1c3s3:1,1', 'invalid-text', /scoring/],
  ['9999x9999c3s2:1', 'too-large', /limit/],
  ['hello', 'invalid-text', /not a Big Chain code/],
  [encode(board(['11'])).slice(0, -1), 'invalid-text', /cut short/],
])('refuses %j', (text, code, cause) => {
  expect(() => decode(text)).toThrow(coded(code, cause));
});

test('any text ends in a valid game or a coded error', () => {
  const junk = fc
    .array(fc.nat(5), { maxLength: 16 })
    .map((numbers) => writeCode('chain', (writer) => numbers.forEach(writer.number)));
  fc.assert(
    fc.property(fc.oneof(junk, mutations(ID, [...'0129,:x#-', '99999'])), (text) => {
      try {
        const game = decode(text);
        expect(rules.revive(game)).toEqual(game);
      } catch (error) {
        if (!isLightsError(error)) throw error;
        expect(['invalid-text', 'too-large']).toContain(error.code);
      }
    }),
    { numRuns: 3000 },
  );
});
