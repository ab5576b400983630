import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as chain from '../chain';
import * as craps from '../craps';
import * as mines from '../mines';
import { checkOptionNames } from '../base/options';
import * as tiles from '../tiles';
import * as toggle from '../toggle';
import { createSession, verify } from '.';

const sent = (data) => JSON.parse(JSON.stringify(data));

function playOut({ hint }, session) {
  for (let now = session.getSnapshot(); !now.result; now = session.getSnapshot()) {
    session.play(hint(now.game).move);
  }
  return session.getSnapshot();
}

const GAMES = [
  [toggle, { preset: 'classic', holes: Uint8Array.of(3) }],
  [mines, { level: 'beginner' }],
  [chain, { rows: 4, cols: 4, colorCount: 2 }],
  [tiles, { size: 2 }],
  [craps, {}],
];

const WAYS = {
  'the first deal': () => {},
  'New game': (session) => session.newGame(),
  'New game under a chosen seed': (session, _, options) => session.newGame({ ...options, seed: 7 }),
  'a restart': (session, engine) => {
    session.play(engine.hint(session.getSnapshot().game).move);
    session.restart();
  },
  'a loaded game': (session, engine, options) => session.load(engine.create(options)),
};

for (const [engine, options] of GAMES) {
  test.each(Object.keys(WAYS))(`${engine.rules.kind}: the result of %s replays`, (way) => {
    const session = createSession(engine.rules, { options: { ...options, seed: 3 } });
    WAYS[way](session, engine, options);
    const { result, game, status, moveCount } = playOut(engine, session);
    expect(verify(engine.rules, sent(result))).toEqual({ valid: true, status, moveCount, game });
  });
}

test('a session without a seed tells the one that it picked', () => {
  const { result } = playOut(toggle, createSession(toggle.rules, { options: { rows: 6 } }));
  expect(toggle.create(result.options)).toEqual(result.start);
});

test('a game that takes no seed is given none, and needs none', () => {
  const rules = {
    kind: 'countdown',
    optionNames: ['from'],
    create(options = {}) {
      checkOptionNames(options, ['from']);
      return { kind: 'countdown', left: options.from ?? 2 };
    },
    play: (game) => ({ ...game, left: game.left - 1 }),
    status: (game) => (game.left ? 'playing' : 'won'),
    revive: (stored) => stored,
  };
  const session = createSession(rules, { options: { from: 1 } });
  expect(session.getServerSnapshot().game.left).toBe(1);
  session.newGame();
  session.play('tick');
  const { result } = session.getSnapshot();
  expect(result.options).toEqual({ from: 1 });
  expect(verify(rules, sent(result))).toMatchObject({ valid: true, status: 'won' });
});

test('it reads only the options and the moves', () => {
  const start = toggle.create({ cells: [0, 1, 0, 1, 1, 1, 0, 1, 0] });
  const claim = { options: { preset: 'classic', seed: 1 }, start, moves: [4], status: 'won' };
  expect(verify(toggle.rules, claim)).toMatchObject({ valid: true, status: 'playing' });
});

test.each([
  [toggle, { options: {}, moves: [] }, /no seed/],
  [toggle, { options: { seed: 1 }, moves: [9] }, /cell/],
  [toggle, { options: { cells: [0, 1, 0, 1, 1, 1, 0, 1, 0] }, moves: [4, 4] }, /move 2/],
  [toggle, { options: { seed: 1, game: toggle.create() }, moves: [] }, /"game"/],
  [toggle, { options: { seed: 1 }, moves: { length: 1e9 } }, /100000/],
  [toggle, { options: { seed: 1, rows: 300, cols: 300 }, moves: Array(20_000).fill(0) }, /limit/],
  [craps, { options: { seed: 1 }, moves: [{ type: 'roll', dice: [3, 4] }] }, /chance/],
])('a false claim is refused with its reason (%#)', ({ rules }, claim, reason) => {
  expect(verify(rules, claim)).toEqual({ valid: false, reason: expect.stringMatching(reason) });
});

test('it never throws', () => {
  const claims = fc.oneof(
    fc.anything(),
    fc.record({ options: fc.constant({ seed: 1 }), moves: fc.array(fc.anything()) }),
  );
  fc.assert(
    fc.property(fc.constantFrom(...GAMES), claims, ([{ rules }], claim) => {
      expect(typeof verify(rules, claim).valid).toBe('boolean');
    }),
  );
});
