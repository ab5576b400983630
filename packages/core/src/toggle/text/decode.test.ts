import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { create, decode, encode, isLightsError, PRESETS, rules, solve } from '..';
import { writeCode } from '../../base/code';
import { coded } from '../../testing/errors';
import { outsideData } from '../../testing/outside';
import { smallPuzzles } from '../testing/brute';

const flip = outsideData('flip-ids.json');

describe('codes', () => {
  it('carry any puzzle', () => {
    const check = (puzzle) => {
      expect(encode(puzzle)).toMatch(/^[\w-]+$/);
      expect(decode(encode(puzzle))).toStrictEqual(puzzle);
    };
    fc.assert(
      fc.property(
        fc.boolean().chain((litOnly) => smallPuzzles(2 ** 40, litOnly)),
        check,
      ),
    );
    for (const preset of PRESETS) check(create({ preset, seed: 1 }));
    check(create({ rows: 200, cols: 200, holes: [5, 39_999], seed: 1 }));
  });

  it('are refused when cut short anywhere', () => {
    const code = encode(create({ preset: 'merlin', seed: 1 }));
    for (let length = 0; length < code.length; length++) {
      expect(() => decode(code.slice(0, length))).toThrow(coded('invalid-text'));
    }
  });

  it('are refused past the limits before they are read', () => {
    const code = writeCode('toggle', (writer) => [1e6, 1e6, 0, 0].forEach(writer.number));
    expect(() => decode(code)).toThrow(coded('too-large'));
  });
});

describe('Flip IDs', () => {
  it.skipIf(!flip)("have the minimum of Flip's own solver", () => {
    for (const { id, minimum } of flip.boards) {
      expect(solve(decode(id), { timeMs: Infinity }).moves).toHaveLength(minimum);
    }
  });

  it('give the width first, and a row of the matrix for each press', () => {
    expect(decode(' 2x1:D,8\n')).toStrictEqual(
      create({ rows: 1, cols: 2, effects: [[0, 1], [1]], goal: 'off', cells: [1, 0] }),
    );
    expect(decode('2x1:f,4')).toStrictEqual(decode('01'));
  });

  it.each(['2:edb7,9', '2c:edb7,9', 'My game\n2x2r:EDB7,9'])('read %j as 2x2', (id) => {
    expect(decode(id)).toStrictEqual(decode('10\n01'));
  });

  it.each(['Game ID: 2x1:f,4', 'https://example.org/flip.html#2x1%3Af%2C4'])(
    'are found in %s',
    (text) => expect(decode(text)).toStrictEqual(decode('01')),
  );

  it.each([
    ['https://example.org/flip.html#3x3c%23my-seed', 'invalid-text', /seed.*game ID/],
    ['3x3c#12345', 'invalid-text', /seed.*game ID/],
    ['2x1:f', 'invalid-text', /copy all/],
    ['2x1:ff,4', 'invalid-text', /matrix/],
    ['3x3:d074191345d1644c17058,17', 'invalid-text', /grid/],
    ['60x60:f,4', 'too-large', /2500/],
  ])('refuse %s', (id, code, cause) => expect(() => decode(id)).toThrow(coded(code, cause)));
});

describe('typed boards', () => {
  it.each([
    '101\n011',
    '\uFEFF101\r\n\r\n011\r\n',
    '101\r011',
    '  1 0 1\n  0  1  1',
    '1,0,1,\n,,,\n0,1,1,',
    ';1;0;1\n;0;1;1',
    '1\t0\t1\n0\t1\t1',
    '| 1 | 0 | 1 |\n| 0 | 1 | 1 |',
    '"1","0","1"\n"0","1","1"',
    '#.#\n.##',
    '* - *\n- * *',
    'XoX\nOxx',
    'O.o\n.OO',
    'Level 12\n\n101\n011',
    '# My board\nA,B,C\n1,0,1\n0,1,1',
    '3x2\n101\n011',
    '3x2:\n1,0,1\n0,1,1',
    '2027-01-01\n101\n011',
    '#7\n101\n011',
    'Top\n---\n101\n011',
    'My board\n--------\n#.#\n.##',
    '| a | b | c |\n|---|---|---|\n| 1 | 0 | 1 |\n| 0 | 1 | 1 |',
    '| X | - | X |\n|:-:|:-:|:-:|\n| - | X | X |',
    '+---+\n|#-#|\n|-##|\n+---+',
    'Board 3 x 2\n1 0 1\n0 1 1',
    '```text\n1.0 0.0 1.0\n0.0 1.0 1.0\n```',
    '1.000e+00 0.000e+00 1.000e+00\n0E+00 1E+00 1E+00',
    '[[1,0,1],[0,1,1]]',
    'Saved\n[\n  "X.X",\n  ".XX"\n]\n',
  ])('read %j', (text) => {
    expect(decode(text)).toStrictEqual(
      create({ rows: 2, cols: 3, goal: 'off', cells: [1, 0, 1, 0, 1, 1] }),
    );
  });

  it('take their states from the highest digit, unless the options say otherwise', () => {
    expect(decode('00').states).toBe(2);
    expect(decode('0 15 3')).toMatchObject({ states: 16, cells: [0, 15, 3] });
    expect(decode('[[10],[1]]')).toMatchObject({ cols: 1, cells: [10, 1] });
    const options = { states: 4, pattern: 'x', goal: 'same' };
    expect(decode('012', options)).toMatchObject(options);
    expect(decode('100\n000\n000', { preset: 'merlin' }).goal).toHaveLength(9);
    expect(() => decode('012', { states: 2 })).toThrow(coded('invalid-text', /holds a 2/));
  });

  it.each(['Top\n---\n#-#', '|---|\n|#-#|', '|-|-|-|\n|#|-|#|'])(
    'keep a first row of dashes in %j',
    (text) => expect(decode(text).cells).toEqual([0, 0, 0, 1, 0, 1]),
  );

  it.each([
    ['', /no board/],
    ['10\n101\n011', /line 1 has 2 cells and line 2 has 3/],
    ['1?1\n101\n011', /"\?" in line 1/],
    ['l0l\n011', /"l" in line 1/],
    ['a0f\n123', /"a0f" in line 1/],
    ['fab\n123', /could be a row/],
    ['Top\n---\n#.#', /"---" in line 2/],
    ['Top\n--\n#-#', /"--" in line 2/],
    ['101\nThe end\n011', /"The" in line 2/],
    ['NaN,0,1\n0,1,1', /"NaN.*" in line 1/],
    ['1,,1\n0,,1', /blank/],
    ['OO\nOO', /"O" in line 1 could mean/],
    ['XO.', /"O" in line 1 could mean/],
    ['1O1\n011', /"O" in line 1/],
    ['1,,2\n,1,2', /blank/],
    ['X  \n X \n  X', /blank/],
    ['101,011\n110,000', /"101".*one row a line/],
    ['1,0;0,1\n1,1;0,0', /decimal commas/],
    ['[[1,0],[1', /JSON/],
    ['[[1,0],[1,null]]', /row 2/],
    ['[[[1]]]', /list of rows/],
    ['[[1,-1]]', /"-1"/],
  ])('refuse %j', (text, cause) =>
    expect(() => decode(text)).toThrow(coded('invalid-text', cause)),
  );

  it('are refused past the limit', () => {
    expect(() => decode('1'.repeat(1_000_001))).toThrow(coded('too-large'));
    expect(() => decode('1,'.repeat(3_000_000))).toThrow(coded('too-large'));
  });
});

describe('any text ends in a valid puzzle or a coded error', () => {
  const check = (text) => {
    let puzzle;
    try {
      puzzle = decode(text);
    } catch (error) {
      if (isLightsError(error)) return;
      throw error;
    }
    expect(rules.revive(JSON.parse(JSON.stringify(puzzle)))).toStrictEqual(puzzle);
  };

  it('after mutations', () => {
    const samples = [
      'Title\n1,0\n0,1',
      'X.\n.X',
      '[[1,0],["0",1]]',
      '2x1:d,8',
      encode(create({ seed: 1 })),
    ];
    const edit = fc.tuple(
      fc.nat(30),
      fc.nat(2),
      fc.constantFrom(...'019xXO.#-,;|:[]"\n\t e😀', ''),
    );
    const mutate = (text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut);
    const texts = fc
      .tuple(fc.constantFrom(...samples), fc.array(edit, { maxLength: 4 }))
      .map(([sample, edits]) => edits.reduce(mutate, sample));
    fc.assert(fc.property(texts, check), { numRuns: 4000 });
  });

  it('with a right checksum over junk', () => {
    const codes = fc
      .tuple(
        fc.nat(3),
        fc.nat(3),
        fc.nat(3),
        fc.array(fc.constantFrom(0, 0, 0, 1), { maxLength: 60, size: 'max' }),
      )
      .map(([rows, cols, states, bits]) =>
        writeCode('toggle', (writer) => {
          [rows, cols, states].forEach(writer.number);
          writer.cells(bits, 1);
        }),
      );
    fc.assert(fc.property(codes, check), { numRuns: 3000 });
  });
});
