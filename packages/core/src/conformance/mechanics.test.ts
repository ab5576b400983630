import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as chain from '../chain';
import { isLightsError } from '../base/errors';
import * as mines from '../mines';
import { coded } from '../testing/errors';
import * as tiles from '../tiles';
import * as toggle from '../toggle';

const minesMove = (pick, size) => ({
  type: ['reveal', 'flag', 'chord'][pick % 3],
  cell: (pick >> 2) % size,
});
const cellMove = (pick, size) => pick % size;

describe.each([
  ['chain', chain, { rows: 4, cols: 5, colorCount: 2, scoring: 'standard' }, cellMove],
  ['mines', mines, { rows: 5, cols: 6, mines: 5 }, minesMove],
  ['toggle', toggle, { rows: 3, cols: 3, litOnly: true, goal: 'off' }, cellMove],
  ['tiles', tiles, { size: 3, max: 2 }, cellMove],
])('%s', (_, engine, options, toMove) => {
  const { create, play, playAll } = engine.rules;

  test('playAll gives what play does, changes nothing, and names a forbidden move', () => {
    fc.assert(
      fc.property(fc.nat(), fc.array(fc.nat(), { maxLength: 60, size: 'max' }), (seed, picks) => {
        const start = create({ ...options, seed });
        const moves = [];
        let game = start;
        for (const pick of picks) {
          const move = toMove(pick, game.cells.length);
          const next = play(game, move);
          if (next !== game) moves.push(move);
          else if (pick % 8 === 0) {
            const cause = new RegExp(`move ${moves.length + 1} `);
            expect(() => playAll(start, [...moves, move])).toThrow(coded('invalid-move', cause));
          }
          game = next;
        }
        expect(playAll(start, moves)).toStrictEqual(game);
        expect(start).toStrictEqual(create({ ...options, seed }));
      }),
    );
  });

  const move = toMove(0, 1);
  const game = play(create({ ...options, seed: 1 }), move);
  const junk = [undefined, null, 7, 'text', true, [], {}, Symbol('junk'), 5n, () => 0];
  const functions = Object.entries({ ...engine, ...engine.rules }).filter(
    ([name, value]) =>
      typeof value === 'function' &&
      !/^(create|createQuickly|sketch|isLightsError|LightsError)$/.test(name),
  );
  const outcome = (work) => {
    try {
      work();
      return 'an answer';
    } catch (error) {
      return isLightsError(error) ? 'refused' : `${error}`;
    }
  };

  test.each(functions)('%s refuses junk', (_, call) => {
    for (const first of junk) expect(outcome(() => call(first, move))).toBe('refused');
  });

  test.each(functions)('%s throws no other error for a spoilt game or argument', (name, call) => {
    const quick = { timeMs: 0 };
    const second = { play: move, chainAt: 0, preview: 0, playAll: [], review: [], restart: game }[
      name
    ];
    const calls = junk.flatMap((value) => [
      ...Object.keys(game).map((field) => [{ ...game, [field]: value }, second ?? quick]),
      [game, value ?? null],
      [game, { ...quick, now: value }],
      [game, { ...quick, onProgress: value }],
      [game, [], value],
    ]);
    const outcomes = new Set(calls.map((list) => outcome(() => call(...list))));
    expect([...outcomes].filter((end) => end !== 'refused' && end !== 'an answer')).toEqual([]);
  });

  test('create throws no other error for junk', () => {
    for (const name of engine.rules.optionNames) {
      for (const value of junk) {
        expect(
          outcome(() => create({ [name]: value })),
          name,
        ).toMatch(/^(refused|an answer)$/);
      }
    }
  });
});
