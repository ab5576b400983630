import { expect, test } from 'vitest';
import { create, PRESETS, rules } from '../toggle';
import { createSession } from './index';

const options = { rows: 19, cols: 19, goal: 'off', par: 100, seed: 'hard' };
const first = create(options);

function open(saved = new Map(), config = {}) {
  const storage = {
    getItem: (key) => saved.get(key),
    setItem: (key, text) => saved.set(key, text),
    removeItem: (key) => saved.delete(key),
  };
  return createSession(rules, { options, storage, defersDeal: true, now: () => 5, ...config });
}

function dealElsewhere(session) {
  const plan = session.planDeal();
  session.takeDeal(plan, create(plan.options));
}

test.each(PRESETS)('an easy par of %s is dealt quickly, as create deals it', (preset) => {
  for (const easy of [{ par: 4 }, { par: 7 }, { par: 3, unique: preset === 'classic' }]) {
    expect(rules.createQuickly({ preset, seed: 1, ...easy })).toEqual(
      create({ preset, seed: 1, ...easy }),
    );
  }
});

test.each([
  { preset: 'litOnly', par: 17 },
  { rows: 30, cols: 30, goal: 'off', par: 300 },
  { rows: 200, cols: 200, par: 4000 },
  { rows: 100, cols: 100, unique: true },
])('%j is not dealt quickly', (hard) => {
  expect(rules.createQuickly({ ...hard, seed: 1 })).toBeUndefined();
});

test('a deferred deal saves no stand-in, and ends as one made at once', () => {
  const [here, there] = [new Map(), new Map()];
  const [eager, session] = [open(here, { defersDeal: false }), open(there)];
  session.pause();
  session.resume();
  expect(session.getSnapshot().ready).toBe(false);
  expect(there.size).toBe(0);
  dealElsewhere(session);
  expect(session.getSnapshot()).toEqual(eager.getSnapshot());
  expect(there).toEqual(here);
  expect(open(there).getSnapshot()).toMatchObject({ ready: true, game: first });
});

test('a deferred deal displaces no game under other options', () => {
  const saved = new Map();
  open(saved, { options: { seed: 1 } }).play(0);
  const before = new Map(saved);
  dealElsewhere(open(saved));
  expect(saved).toEqual(before);
});

test('a move that does not wait for the deal is played on the real board', () => {
  const session = open();
  session.play(3);
  expect(session.getSnapshot()).toMatchObject({ ready: true, start: first, moves: [3] });
});

test('a deferred deal gives way to the game that another tab has begun', () => {
  const saved = new Map();
  const session = open(saved);
  const plan = session.planDeal();
  open(saved).play(3);
  session.takeDeal(plan, first);
  expect(session.getSnapshot()).toMatchObject({ ready: true, moves: [3] });
});
