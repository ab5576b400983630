import { test } from 'vitest';
import * as game from '.';
import { fuzzCodes } from '../testing/codes';

test('a forged code ends in a valid game or a coded error', () => {
  fuzzCodes(game, [0, 0, 4, 7].reduce(game.play, game.create({ size: 3, seed: 1 })));
});
