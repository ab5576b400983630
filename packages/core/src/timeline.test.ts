import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkInteger } from './base/check';
import { range } from './base/grid';
import { coded } from './testing/errors';
import { begin, record, redo, restart, restore, save, undo } from './timeline';

// Order matters in this game, and 0 is forbidden.
const rules = {
  kind: 'sum',
  play: (game, move) => (move ? { kind: 'sum', sum: (game.sum * 31 + move) % 1e9 } : game),
  status: () => 'playing',
  restart: () => undefined,
  revive: ({ sum }) => ({ kind: 'sum', sum: checkInteger('sum', sum, 0, 1e9) }),
};
const start = { kind: 'sum', sum: 1 };
const played = (moves) => moves.reduce((line, move) => record(rules, line, move), begin(start));

test('any mix of moves, undo, redo and saving matches a plain list of states', () => {
  const step = fc.oneof(
    { arbitrary: fc.integer({ min: 1, max: 9 }), weight: 3 },
    { arbitrary: fc.constantFrom('undo', 'undo', 'redo', 'save'), weight: 2 },
  );
  fc.assert(
    fc.property(fc.array(step, { minLength: 250, maxLength: 300 }), (steps) => {
      let timeline = begin(start);
      let states = [start];
      let at = 0;
      for (const action of steps) {
        if (action === 'undo') [timeline, at] = [undo(rules, timeline), Math.max(0, at - 1)];
        else if (action === 'redo') {
          [timeline, at] = [redo(rules, timeline), Math.min(states.length - 1, at + 1)];
        } else if (action === 'save') {
          timeline = restore(rules, JSON.parse(JSON.stringify(save(timeline))));
        } else {
          timeline = record(rules, timeline, action);
          states = [...states.slice(0, at + 1), rules.play(states[at++], action)];
        }
        expect([timeline.game.sum, timeline.cursor]).toEqual([states[at].sum, at]);
      }
    }),
    { numRuns: 30 },
  );
});

test('a forbidden move, and undo or redo past an end, give the same timeline back', () => {
  const timeline = begin(start);
  expect(record(rules, timeline, 0)).toBe(timeline);
  expect(undo(rules, timeline)).toBe(timeline);
  expect(redo(rules, timeline)).toBe(timeline);
});

test('history keeps few boards', () => {
  const { tree } = played(range(3200).fill(1)).steps;
  expect(tree.flat(3).filter((step) => step.game)).toHaveLength(100);
});

test('an undo marks the game as helped, through a restart and a save', () => {
  const timeline = played([1, 2]);
  expect(restore(rules, save(timeline)).helped).toBe(false);
  const again = restore(rules, save(restart(rules, undo(rules, timeline))));
  expect(again).toMatchObject({ game: start, moves: [], helped: true });
});

test.each([
  [{ version: 2 }, /version/],
  [{ start: { kind: 'other' } }, /kind/],
  [{ start: { kind: 'sum', sum: -1 } }, /sum/],
  [{ moves: [1, 0] }, /move 2/],
  [{ moves: 'abc' }, /moves/],
  [{ cursor: 3 }, /cursor/],
])('a save with %j is refused', (damage, cause) => {
  const damaged = { ...save(played([1, 2])), ...damage };
  expect(() => restore(rules, damaged)).toThrow(coded('invalid-save', cause));
});
