import { create, play, status } from '@lights/core';
import { expect, test } from 'vitest';
import { answerTable, planOf, stageAfter } from './chase';

test('the lesson wins any classic deal, with each row pressed from the right', () => {
  for (let seed = 0; seed < 100; seed++) {
    let game = create({ preset: 'classic', seed });
    const plan = planOf(game);
    const moves = [];
    for (let stage; status(game) === 'playing' && (stage = stageAfter(plan, moves));) {
      moves.push(stage.cells.at(-1));
      game = play(game, moves.at(-1));
    }
    expect(status(game)).toBe('won');
  }
});

test('the table has the seven bottom rows that a chase can leave', () => {
  const rows = answerTable().map(({ bottom }) => bottom.join(''));
  expect(rows.sort()).toEqual(['00111', '01010', '01101', '10001', '10110', '11011', '11100']);
});
