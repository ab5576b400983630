import { expect, test } from 'vitest';
import * as craps from '../craps';
import { create, rules, solve } from '../index';
import { createSession } from './index';

const options = { preset: 'classic', par: 4, seed: 'ranked' };

function memory() {
  const items = new Map();
  return {
    getItem: (key) => items.get(key),
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  };
}

const other = create({ seed: 1 });
const OTHER_BOARDS = [
  (session) => session.newGame(),
  (session) => session.newGame({ seed: 2 }),
  (session) => session.takeDeal({ options: {} }, other),
  (session) => session.load(other),
  (session) => session.takeLoad({ start: other, moves: [0], at: 0, game: other, move: 0 }, other),
];

test('a ranked session refuses all but a move', () => {
  const session = createSession(rules, { options, ranked: true });
  session.play(0);
  const before = session.getSnapshot();
  for (const act of OTHER_BOARDS) act(session);
  for (const name of ['undo', 'seek', 'restart', 'reopen', 'requestHint', 'markHelped']) {
    session[name](0);
  }
  expect(session.planDeal()).toBeUndefined();
  expect(session.getSnapshot()).toBe(before);
  expect(before).toMatchObject({ ranked: true, moveCount: 1, canUndo: false, canDeal: false });
});

test('a session on one board takes help, and no other board', () => {
  const session = createSession(rules, { options, oneBoard: true });
  session.play(0);
  for (const act of OTHER_BOARDS) act(session);
  session.undo();
  expect(session.getSnapshot()).toMatchObject({ game: create(options), helped: true });
});

test('a ranked try and a casual one under one key stay apart', () => {
  const storage = memory();
  const open = (ranked) => createSession(rules, { options, storage, ranked });
  open(true).play(0);
  const casual = open(false);
  expect(casual.getSnapshot().moves).toEqual([]);
  casual.play(1);
  casual.undo();
  expect(open(true).getSnapshot()).toMatchObject({ moves: [0], helped: false });
});

test('a second tab is no second try', () => {
  const storage = memory();
  const [one, two] = [0, 1].map(() => createSession(rules, { options, storage, ranked: true }));
  const { moves } = solve(create(options));
  moves.forEach((move) => one.play(move));
  two.play(0);
  expect(two.getSnapshot()).toMatchObject({ status: 'won', moves });
});

test('a deferred first deal is still made', () => {
  const slow = { ...rules, createQuickly: () => undefined };
  const session = createSession(slow, { options, ranked: true, defersDeal: true });
  const plan = session.planDeal();
  session.takeDeal(plan, create(plan.options));
  expect(session.getSnapshot()).toMatchObject({ ready: true, game: create(options) });
});

test('ranked craps is one round, with no throw that names its faces', () => {
  const session = createSession(craps.rules, { options: { seed: 1 }, ranked: true });
  session.play({ type: 'roll', dice: [3, 4] });
  expect(session.getSnapshot().moveCount).toBe(0);
  while (!session.getSnapshot().result) session.play({ type: 'roll' });
  const ended = session.getSnapshot();
  session.play({ type: 'roll' });
  expect(session.getSnapshot()).toBe(ended);
});
