import { expect, test } from 'vitest';
import * as chain from '../chain';
import { isLightsError } from '../base/errors';
import * as mines from '../mines';
import { decode } from '../toggle';

const JUNK = [undefined, null, 7, '', 'x', true, {}, [], [null], () => 1, new ArrayBuffer(5)];
const dealt = mines.play(mines.create({ seed: 1 }), { type: 'reveal', cell: 0 });
const board = chain.create({ seed: 1 });
const spoilt = (sound) =>
  Object.keys(sound).flatMap((name) => JUNK.map((junk) => ({ ...sound, [name]: junk })));
const named = (...names) => spoilt(Object.fromEntries(names.map((name) => [name, undefined])));
const grid = ['headers', 'rows', 'cols', 'firstLine', 'lastLine', 'onRead', 'signs'];

test.each([
  ['toggle decode', decode, '1011', named(...grid, 'blank', 'preset', 'states', 'holes')],
  ['fromPositionText', mines.fromPositionText, '1H', named(...grid, 'blank', 'mines')],
  ['mines decode', mines.decode, '4x3:u801', []],
  ['fromMbf', mines.fromMbf, [2, 2, 0, 0], []],
  ['chain decode', chain.decode, '1122', named(...grid, 'zero', 'scoring')],
  ['fromXml', chain.fromXml, new TextEncoder().encode(chain.toXml(board)), named('encoding')],
  ['mines encode', mines.encode, dealt, []],
  ['toGameId', mines.toGameId, dealt, []],
  ['toMbf', mines.toMbf, dealt, []],
  ['toPositionText', mines.toPositionText, mines.view(dealt), []],
  ['chain encode', chain.encode, board, []],
  ['toXml', chain.toXml, board, named('selected', 'before')],
])('%s throws only coded errors', (_, run, sound, options) => {
  const inputs = JUNK.concat(sound.rows ? spoilt(sound) : []);
  const calls = [
    ...inputs.map((bad) => [bad]),
    ...[...JUNK, ...options].map((bad) => [sound, bad]),
  ];
  for (const call of calls) {
    try {
      run(...call);
    } catch (error) {
      expect(isLightsError(error), error.stack).toBe(true);
    }
  }
});
