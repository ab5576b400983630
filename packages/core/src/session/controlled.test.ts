import { expect, test } from 'vitest';
import { create, rules } from '../toggle';
import { createControlledSession } from './controlled';

/** An owner that answers each offer when the test says so. */
function own() {
  let value = create({ preset: 'classic', seed: 1 });
  const waiting = [];
  const onProposal = ({ game }) => waiting.push(game);
  const session = createControlledSession(rules, {}, { value, onProposal });
  return {
    session,
    press(cell) {
      session.play(cell);
      session.settle(value);
    },
    answer() {
      value = waiting.shift();
      session.settle(value);
      session.settle(value);
    },
    refuse: () => waiting.shift(),
  };
}

test('history and the help mark outlast two moves that a slow owner takes in turn', () => {
  const { session, press, answer } = own();
  session.markHelped();
  press(0);
  answer();
  press(1);
  press(2);
  answer();
  press(3);
  answer();
  expect(session.getSnapshot()).toMatchObject({ moves: [0, 2], helped: true });
  answer();
  expect(session.getSnapshot()).toMatchObject({ moves: [0, 1, 3], helped: true });
});

test('an offer that was passed over is not taken when play comes to its board', () => {
  const { session, press, answer, refuse } = own();
  press(0);
  refuse();
  for (const cell of [1, 0, 1]) {
    press(cell);
    answer();
  }
  expect(session.getSnapshot().moves).toEqual([1, 0, 1]);
});
