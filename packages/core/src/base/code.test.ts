import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCode, writeCode } from './code';
import { range } from './grid';
import { coded } from '../testing/errors';

const write = ({ number, cells, text }) =>
  writeCode('toggle', (writer) => {
    writer.number(number);
    writer.number(cells.length);
    writer.cells(cells, 5);
    writer.text(text);
  });
const read = (code) =>
  readCode('toggle', code, (reader) => ({
    number: reader.number(),
    cells: reader.cells(reader.number(), 5),
    text: reader.text(),
  }));
const sample = { number: 300, cells: [5, 0, 3, 1], text: 'grün' };

test('what is written reads back, in URL-safe characters', () => {
  const content = fc.record({
    number: fc.maxSafeNat(),
    cells: fc.array(fc.nat(5)),
    text: fc.string({ unit: 'binary' }),
  });
  fc.assert(
    fc.property(content, (value) => {
      expect(write(value)).toMatch(/^[\w-]+$/);
      expect(read(write(value))).toEqual(value);
    }),
  );
});

test('a code that is cut short or changed anywhere is refused', () => {
  const code = write(sample);
  for (const at of range(code.length)) {
    const changed = code.slice(0, at) + (code[at] === 'A' ? 'B' : 'A') + code.slice(at + 1);
    expect(() => read(code.slice(0, at))).toThrow(coded('invalid-text'));
    expect(() => read(changed)).toThrow(coded('invalid-text'));
  }
});

test('a code folded over lines still reads', () => {
  expect(read(` ${write(sample).replace(/.{9}/g, '$&\r\n')}`)).toEqual(sample);
});

test('a link reads as the code in it', () => {
  const code = write(sample);
  for (const link of [
    `https://example.org/lights/#/g/${code}`,
    ` http://localhost:5173/dice1_a/#/solve/${code.replace(/.{9}/g, '$&\n')}\n`,
    `https://example.org/play?code=${code}&from=mail`,
  ]) {
    expect(read(link)).toEqual(sample);
  }
  expect(() => read(`https://example.org/#/g/${code.slice(0, -1)}`)).toThrow(/cut short/);
});

test('another game, a newer version and a false count are each named', () => {
  const huge = writeCode('toggle', (writer) => [0, 2 ** 40].forEach(writer.number));
  expect(() => read(writeCode('mines', () => {}))).toThrow(coded('invalid-text', /a mines code/));
  expect(() => read('toggle2_AAAAAAA')).toThrow(coded('invalid-text', /newer/));
  expect(() => read(huge)).toThrow(coded('invalid-text', /ends too soon/));
});
