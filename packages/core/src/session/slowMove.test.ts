import { describe, expect, test, vi } from 'vitest';
import { create, play, rules } from '../mines';
import { createSession, verify } from './index';

const options = { rows: 30, cols: 40, mines: 200, noGuess: true, seed: 'slow' };
const flag = { type: 'flag', cell: 0 };
const reveal = { type: 'reveal', cell: 615 };

function open(saved = new Map()) {
  const deals = vi.fn();
  const counting = (work) => (game, input) => {
    const next = work(game, input);
    if (next.layout && !game.layout) deals();
    return next;
  };
  const storage = {
    getItem: (key) => saved.get(key),
    setItem: (key, text) => saved.set(key, text),
    removeItem: (key) => saved.delete(key),
  };
  const counted = { ...rules, play: counting(rules.play), playAll: counting(rules.playAll) };
  return { session: createSession(counted, { options, storage, now: () => 5 }), saved, deals };
}

function playElsewhere(session, move) {
  const plan = session.planMove(move);
  session.takeMove(plan, structuredClone(play(plan.game, plan.move)));
}

describe.each([0, 1, 3])('a slow move after %i flags', (count) => {
  const flags = Array(count).fill(flag);

  test('gives the same game, save and verdict wherever it is worked out', () => {
    const [here, there] = [open(), open()];
    for (const move of [...flags, reveal]) here.session.play(move);
    for (const move of flags) there.session.play(move);
    playElsewhere(there.session, reveal);
    expect(there.deals).not.toHaveBeenCalled();
    expect(there.saved).toEqual(here.saved);
    const { game, moves } = there.session.getSnapshot();
    expect(verify(rules, { options, moves }).game).toEqual(game);
  });

  test('is not worked out again by a reload, an undo or a redo', () => {
    const { session, saved } = open();
    for (const move of [...flags, reveal, flag]) session.play(move);
    const again = open(saved);
    again.session.undo();
    again.session.seek(0);
    again.session.seek(count + 2);
    expect(again.session.getSnapshot().game).toEqual(session.getSnapshot().game);
    expect(again.deals).not.toHaveBeenCalled();
  });

  test.each([[[]], [[{ type: 'chord', cell: 1 }]]])(
    'is loaded from elsewhere, past %j',
    (forbidden) => {
      const moves = [...forbidden, ...flags, reveal, ...forbidden, flag];
      const [played, here, there] = [open(), open(), open()];
      const { start } = played.session.getSnapshot();
      for (const move of moves) played.session.play(move);
      here.session.load(start, moves);
      const plan = there.session.planLoad(start, moves);
      there.session.takeLoad(plan, structuredClone(play(plan.game, plan.move)));
      expect(there.deals).not.toHaveBeenCalled();
      expect(there.saved).toEqual(here.saved);
      const again = open(here.saved);
      const { game, moves: allowed } = played.session.getSnapshot();
      expect(again.session.getSnapshot()).toMatchObject({ game, moves: allowed });
      expect(again.deals).not.toHaveBeenCalled();
    },
  );

  test.each([
    ['is missing', (save) => delete save.outcome],
    ['is damaged', (save) => save.outcome.game.layout.reverse()],
    ['is misplaced', (save) => (save.outcome.at = 0.5)],
  ])('is replayed where its outcome %s', (_, spoil) => {
    const { session, saved } = open();
    for (const move of [...flags, reveal]) session.play(move);
    const save = JSON.parse(saved.get('lights:mines'));
    spoil(save);
    saved.set('lights:mines', JSON.stringify(save));
    expect(open(saved).session.getSnapshot().game).toEqual(session.getSnapshot().game);
  });
});

test('a plan for a game that has changed is dropped', () => {
  const { session } = open();
  const plan = session.planMove(reveal);
  session.newGame();
  session.takeMove(plan, play(plan.game, plan.move));
  expect(session.getSnapshot().moveCount).toBe(0);
});

test('only a large, dense or narrow deal without guesses is slow', () => {
  const isSlow = (given) => rules.isSlow(create(given), { type: 'reveal', cell: 0 });
  expect(isSlow({ level: 'expert', noGuess: true })).toBe(false);
  expect(isSlow({ level: 'expert', mines: 200, noGuess: true })).toBe(true);
  expect(isSlow({ rows: 2, cols: 50, mines: 20, noGuess: true })).toBe(true);
  // Two rows never hold an odd number of mines without a guess, which takes long to find.
  expect(isSlow({ rows: 2, cols: 9, mines: 3, noGuess: true })).toBe(true);
  expect(isSlow({ rows: 5, cols: 5, mines: 4, noGuess: true })).toBe(false);
  expect(isSlow(options)).toBe(true);
  expect(isSlow({ ...options, noGuess: false })).toBe(false);
});
