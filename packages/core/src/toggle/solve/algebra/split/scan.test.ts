import { expect, it } from 'vitest';
import { range } from '../../../../base/grid';
import { createRandom } from '../../../../base/random';
import { Lanes } from '../lanes';
import { UNHURRIED } from '../../../../base/pace';
import { total } from '../vector';
import { shortestViews } from './scan';

const parity = (bits) => (bits ? 1 - parity(bits & (bits - 1)) : 0);

it.each([
  { size: 0, rank: 0, room: 1 },
  { size: 9, rank: 1, room: 2 },
  { size: 30, rank: 7, room: 128 },
  { size: 30, rank: 15, room: 500 },
  { size: 4095, rank: 4, room: 16, made: 0 },
  { size: 4095, rank: 4, room: 9, made: 1 },
  { size: 4096, rank: 4, room: 16, made: 1 },
  { size: 5000, rank: 6, room: 20 },
])('lists the shortest views as counting does for %j', ({ size, rank, room, made }) => {
  const random = createRandom(size);
  const signatures = Int32Array.from(range(size), () => random.below(2 ** rank));
  const start = Uint8Array.from(signatures, () => made ?? random.below(2));
  const pressesOf = (view) => start.map((press, at) => press ^ parity(view & signatures[at]));
  const packed = (view) => new Lanes(2).pack(pressesOf(view), Int32Array.from(range(size)));
  const counted = range(size + 1).map(() => []);
  for (const view of range(2 ** rank)) counted[total(pressesOf(view))].push(view);
  for (let listed = 2 ** rank; listed > room;) listed -= counted.pop().length;

  const lists = shortestViews({ signatures, rank }, packed, room, UNHURRIED);
  expect(Array.from(lists, (views) => views ?? [])).toEqual(counted);
});
