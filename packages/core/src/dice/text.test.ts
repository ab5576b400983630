import { test } from 'vitest';
import * as game from '.';
import { fuzzCodes } from '../testing/codes';

test('a forged code ends in a valid game or a coded error', () => {
  fuzzCodes(game, game.play(game.create({ count: 3, seed: 1 }), { type: 'roll' }));
});
