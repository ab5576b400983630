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
