import { toPositionText } from '@lights/core/mines';
import { expect, test } from 'vitest';
import { readPosition } from './readPosition';

test.each([
  ['4x3x2\n01H?\n01?H\n01HH', [], '4x3x2\n01HH\n01HH\n01HH'],
  ['.1xx\n.1xx\n.1xx', [2], '4x3x2\n01HH\n01HH\n01HH'],
  ['01HH01HH01HH01HH', ['4 rows of 4', 3], '4x4x3\n01HH\n01HH\n01HH\n01HH'],
  ['01.\n01H', ['Hidden cells', 1], '3x2x1\n01H\n01H'],
  ['1 2 3 4\nH H H H\nH H H H', ['The top line is a heading', 3], '4x2x3\nHHHH\nHHHH'],
])('%j is read after the replies %j', (text, replies, position) => {
  let reading = readPosition(text);
  for (const reply of replies) {
    const settled = reading.amount?.settle(reply) ?? new Map(reading.replies).get(reply);
    expect(settled, reading.ask).toBeDefined();
    reading = readPosition(text, settled);
  }
  expect(toPositionText(reading.board).trim()).toBe(position);
});

test('the usual total is offered for a level, also on its side', () => {
  const rows = Array(30).fill('H'.repeat(16));
  expect(readPosition(rows.join('\n')).amount.usual).toBe(99);
});
