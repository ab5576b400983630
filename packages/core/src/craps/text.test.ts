import { test } from 'vitest';
import * as game from '.';
import { fuzzCodes } from '../testing/codes';

test('a forged code ends in a valid game or a coded error', () => {
  fuzzCodes(
    game,
    [
      { type: 'bet', bet: 'pass', amount: 5 },
      { type: 'roll', dice: [3, 3] },
    ].reduce(game.play, game.create({ chips: 50, seed: 1 })),
  );
});

test('so does one that holds the other bets', () => {
  fuzzCodes(
    game,
    [
      { type: 'roll', dice: [3, 3] },
      { type: 'bet', bet: 'come', amount: 5 },
      { type: 'bet', bet: 'place', number: 8, amount: 6 },
      { type: 'roll', dice: [2, 2] },
    ].reduce(game.play, game.create({ chips: 50, seed: 1 })),
  );
});
