import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from './stringify';

test('a save’s text is its JSON, whatever was saved before it', () => {
  const move = fc.constantFrom(0, 1, undefined, { type: 'roll' }, { type: 'bet', amount: 5 });
  const edit = fc.tuple(fc.nat(3), fc.array(move, { maxLength: 3 }));
  const check = (edits) => {
    const start = { kind: 'any', cells: [1, 0] };
    let moves = [];
    for (const [dropped, added] of edits) {
      moves = [...moves.slice(0, Math.max(0, moves.length - dropped)), ...added];
      const save = { version: 1, start, moves, aside: undefined, options: '{"seed":"\\"}' };
      expect(stringify(save)).toBe(JSON.stringify(save));
    }
  };
  fc.assert(fc.property(fc.array(edit, { maxLength: 12 }), check), { seed: 1 });
});
