import fc from 'fast-check';
import { expect } from 'vitest';
import { writeCode } from '../base/code';
import { isLightsError } from '../base/errors';

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

/**
 * Changes a few characters of `sample`'s code and signs it again, as a stranger could. Each result
 * must be refused as bad text, or be a valid game that can be played on.
 */
export function fuzzCodes({ rules, encode, decode, hint }, sample) {
  const body = [...encode(sample).slice(rules.kind.length + 2, -5)].map((c) => DIGITS.indexOf(c));
  const edit = fc.tuple(fc.nat(body.length), fc.nat(1), fc.array(fc.nat(63), { maxLength: 2 }));
  const ends = new Set();
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
      const digits = [...body];
      for (const [at, removed, added] of edits) digits.splice(at, removed, ...added);
      let game;
      try {
        game = decode(writeCode(rules.kind, (writer) => writer.cells(digits, 63)));
      } catch (error) {
        if (!isLightsError(error)) throw error;
        ends.add(error.code);
        return;
      }
      ends.add('game');
      const advice = hint(game);
      for (const state of [game, advice ? rules.play(game, advice.move) : game]) {
        expect(rules.revive(JSON.parse(JSON.stringify(state)))).toStrictEqual(state);
      }
    }),
    { numRuns: 2000 },
  );
  expect([...ends].sort()).toEqual(['game', 'invalid-text']);
}
