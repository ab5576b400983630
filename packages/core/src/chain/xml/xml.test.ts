import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chainAt, colorName, create, fromXml, isLightsError, play, rules, toXml } from '..';
import { asking, coded } from '../../testing/errors';
import { board, games, mutations, picture } from '../testing/boards';

const ball = (x, y, color, id = `${x}.${y}`) =>
  `<BALL x="${x}" y="${y}" id="${id}" color="${color}"/>`;
const balls = (...dots) => `<BALLS>${dots.map((dot) => ball(...dot)).join('')}</BALLS>`;
const file = (inside, attributes = '') => `<ROOT ${attributes}>${inside}</ROOT>`;
const pair = balls([0, 0, 'red'], [1, 0, 'red']);

describe('writing', () => {
  test('the selection lists its dots by column, with the sides on its outline', () => {
    const xml = toXml(board(['32', '33']), { selected: 3 }).replace(/>\s+/g, '>');
    expect(xml).toContain(
      '<COLS><COL x="0" cnt="2">' +
        '<BALL y="0" id="0" color="blue"><BOTTOM/><LEFT/></BALL>' +
        '<BALL y="1" id="2" color="blue"><TOP/><RIGHT/><LEFT/></BALL></COL><COL x="1" cnt="1">' +
        '<BALL y="0" id="1" color="blue"><TOP/><RIGHT/><BOTTOM/></BALL></COL></COLS><BALLS>',
    );
  });

  test('an id stays with its dot as it falls', () => {
    expect(toXml(play(board(['32', '33']), 0))).toContain(ball(0, 0, 'green', 3));
  });

  test('all three forms read back as they were', () => {
    fc.assert(
      fc.property(games(), (before) => {
        expect(fromXml(toXml(before))).toEqual({ game: before });
        before.cells.forEach((_, cell) => {
          const chain = chainAt(before, cell);
          if (cell !== Math.min(...chain)) return;
          expect(fromXml(toXml(before, { selected: chain.at(-1) })).selected).toBe(cell);
          const game = play(before, cell);
          const read = fromXml(toXml(game, { before }));
          expect(read).toEqual({ game, before, move: expect.toBeOneOf(chain) });
        });
      }),
    );
  });

  test('refuses a board before of another size, and a file too long to read back', () => {
    expect(() => toXml(board(['11']), { before: create() })).toThrow(coded('invalid-option'));
    expect(() => toXml(create({ rows: 400, cols: 400 }))).toThrow(coded('too-large'));
  });
});

describe('reading', () => {
  test('a plain file is as large as its dots reach, in any order and letter case', () => {
    const text = file(balls([1, 1, 'BLUE'], [0, 0, 'Green'], [1, 0, ' red ']));
    const { game } = fromXml(`\ufeff\r\n<?xml version="1.0"?>\r\n<!-- mine -->${text}`);
    expect([picture(game), game.score, game.scoring]).toEqual([['03', '21'], 0, 'pairs']);
  });

  test('the names of elements and attributes may be in any letter case', () => {
    const game = create({
      rows: 2,
      cells: [0, 0, 2, 0],
      colorCount: 5,
      scoring: 'standard',
      score: 7,
    });
    const [, body] = toXml({ ...game, ids: [-1, -1, 40, -1] }).split('?>');
    for (const text of [body.toUpperCase(), body.toLowerCase()]) {
      expect(fromXml(text)).toEqual(fromXml(body));
    }
  });

  test('keeps any id and any name of a colour, as text', () => {
    const dots = [
      [0, 0, 'Teal', '007'],
      [1, 0, 'a&quot;&lt;&amp;', 'x&gt;'],
      [2, 0, 'color9', 5],
      [3, 0, 'Teal', 6],
    ];
    const { game } = fromXml(file(balls(...dots)));
    expect(game.ids).toEqual(['007', 'x>', 5, 6]);
    const names = game.cells.map((color) => colorName(game, color));
    expect(names).toEqual(['Teal', 'a"<&', 'color9', 'Teal']);
    expect(fromXml(toXml(game)).game).toEqual(game);
    expect(fromXml(file(balls(...dots.reverse()))).game).toEqual(game);
  });

  test('the board before sets the size too, and its score follows from the move', () => {
    const { game, before, move } = fromXml(file(`<BEFORE>${pair}</BEFORE><BALLS/>`, 'score="12"'));
    expect([game.cells, before.score, move]).toEqual([[0, 0], 10, 0]);
  });

  test('gives no move where none leads from the board before', () => {
    const read = fromXml(file(`${balls([0, 0, 'blue'])}<BEFORE>${pair}</BEFORE>`));
    expect([read.before.cells, read.move]).toEqual([[1, 1], undefined]);
  });

  test('no two dots get one id, where a file leaves some out or a game repeats one', () => {
    const { game } = fromXml(
      file(`<BALLS>${ball(0, 0, 'red', 1)}<BALL x="1" y="0" color="red"/></BALLS>`),
    );
    expect(game.ids).toEqual([1, 2]);
    expect(fromXml(toXml({ ...game, ids: [7, 7] })).game.ids).toEqual([7, 2]);
  });

  test('takes bytes, and asks for their encoding where it is not UTF-8', () => {
    const text = file(balls([0, 0, 'grün'], [1, 0, 'grön']));
    const clean = fromXml(text);
    expect(clean.game.names).toEqual(['grön', 'grün']);
    expect(fromXml(new TextEncoder().encode(text).buffer)).toEqual(clean);
    const latin = Buffer.from(text, 'latin1');
    expect(() => fromXml(latin)).toThrow(asking('encoding'));
    expect(fromXml(latin, { encoding: 'iso-8859-1' })).toEqual(clean);
  });

  test('reads bytes in the encoding that their mark or their declaration names', () => {
    const text = file(balls([0, 0, 'grün'], [1, 0, 'grön']));
    const declared = (name) => `<?xml version="1.0" encoding="${name}"?>${text}`;
    const wide = (source) => Buffer.from(source, 'utf16le');
    for (const bytes of [
      wide(`\ufeff${text}`),
      wide(`\ufeff${declared('UTF-16')}`).swap16(),
      wide(declared('UTF-16')),
      Buffer.from(declared('ISO-8859-1'), 'latin1'),
      Buffer.from(`\ufeff${declared('ISO-8859-1')}`),
    ]) {
      expect(fromXml(bytes)).toEqual(fromXml(text));
    }
    expect(fromXml(Buffer.from(declared('ISO-8859-1')), { encoding: 'utf-8' })).toEqual(
      fromXml(text),
    );
  });

  const manyColors = Array.from({ length: 300 }, (_, x) => [x, 0, `c${x}`]);
  const selection = '<COLS><COL x="0"><BALL y="0"/></COL></COLS>';
  test.each([
    ['<ROOT><BALLS></ROOT>', 'invalid-text', /broken: Missing end tag.*line 1/],
    ['', 'invalid-text', /broken/],
    [file(pair.replace('<BALL ', 'BALL ')), 'invalid-text', /BALL x="0".*without its "<"/],
    [file(balls([0, 0, 'red', 1], [1, 0, 'red', 1])), 'invalid-text', /share the id "1"/],
    [file(balls([0, 0, 'gr\ufffdn'])), 'invalid-text', /wrong encoding/],
    [file(pair, 'scoer="2"'), 'invalid-text', /"scoer" does not belong in <ROOT>.*score/],
    [file(pair, 'score="2" SCORE="3"'), 'invalid-text', /score twice/],
    [file(pair.replace('id=', 'di=')), 'invalid-text', /"di" does not belong in <BALL>/],
    [file(`${pair}<BEFORE scor="1">${pair}</BEFORE>`), 'invalid-text', /"scor"/],
    [file(pair.replace('<BALLS', '<BALLS score="2"')), 'invalid-text', /<BALLS>: it has none/],
    ['<html/>', 'invalid-text', /<ROOT>, not <HTML>/],
    [file(''), 'invalid-text', /no <BALLS>/],
    [file(pair + pair), 'invalid-text', /more than one <BALLS>/],
    [file('<BALLS><BAL/></BALLS>'), 'invalid-text', /<BAL> does not belong/],
    [file('<BALLS><BALL x="0" y="0"/></BALLS>'), 'invalid-text', /no color/],
    [file(balls([0, 0, 'red'], [0, 0, 'blue'])), 'invalid-text', /Two dots.*x=0, y=0/],
    [file(balls([0, 0, 'red'], [0, 2, 'red'])), 'invalid-text', /x=0, y=2.*mid-air/],
    [file(balls([1, 0, 'red'])), 'invalid-text', /empty column/],
    [file(balls([-1, 0, 'red'])), 'invalid-text', /x of <BALL>.*"-1"/],
    [file(pair, 'cols="1"'), 'invalid-text', /outside the board/],
    [file(pair, 'scoring="best"'), 'invalid-text', /scoring/],
    [file(selection + balls([0, 0, 'red'])), 'invalid-text', /not one chain/],
    [`<!DOCTYPE ROOT [<!ENTITY a "red">]>${file(balls([0, 0, '&a;']))}`, 'invalid-text', /entity/],
    [file(balls([0, 2e9, 'red'])), 'too-large', /limit/],
    [file(balls(...manyColors)), 'too-large', /255 colours/],
    ['<a>'.repeat(200_000), 'too-large', /nested/],
    [file('<a/>'.repeat(500_000)), 'too-large', /500000 tags/],
    [' '.repeat(8_000_001), 'too-large', /limit/],
  ])('refuses bad file %#', (text, code, cause) => {
    expect(() => fromXml(text)).toThrow(coded(code, cause));
  });

  test('any text ends in a valid game or a coded error', () => {
    const before = board(['123', '113']);
    const text = toXml(play(before, 0), { before, selected: 1 });
    const scraps = [...'019<>"&/ \0', '99999', ball(0, 0, 'red'), '<COLS/>', '</BALLS>'];
    fc.assert(
      fc.property(mutations(text, scraps), (mutated) => {
        try {
          const { game } = fromXml(mutated);
          expect(rules.revive(game)).toEqual(game);
          expect(toXml(fromXml(toXml(game)).game)).toBe(toXml(game));
        } catch (error) {
          if (!isLightsError(error)) throw error;
          expect(['invalid-text', 'too-large']).toContain(error.code);
        }
      }),
      { numRuns: 3000 },
    );
  });
});

test('a misspelt option of toXml is refused, so that no file lacks what it was meant to hold', () => {
  const game = create({ cols: 2, cells: [1, 1] });
  expect(() => toXml(game, { selection: 0 })).toThrow(coded('invalid-option', /"selected"/));
  expect(toXml(game, fromXml(toXml(game, { selected: 0 })))).toContain('<COLS>');
});
