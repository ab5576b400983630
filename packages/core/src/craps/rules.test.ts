import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { coded } from '../testing/errors';
import { betLimits, BETS, create, decode, encode, hint, houseEdge } from '.';
import { play, rules, status, tally, winChance } from '.';

const roll = (total) => ({ type: 'roll', dice: [total >> 1, total - (total >> 1)] });
const bet = (bet, amount) => ({ type: 'bet', bet, amount });
const after = (...moves) => moves.reduce(play, create({ chips: 100, seed: 1 }));
const fraction = (numerator, denominator) => ({ numerator, denominator });

describe('a round', () => {
  test.each([
    [[], 'playing', null],
    [[7], 'won', null],
    [[11], 'won', null],
    [[2], 'lost', null],
    [[3], 'lost', null],
    [[12], 'lost', null],
    [[4, 2, 3, 11, 12, 5], 'playing', 4],
    [[9, 9], 'won', 9],
    [[10, 7], 'lost', 10],
    [[6, 6, 7], 'won', null],
    [[6, 6, 6], 'playing', 6],
    [[8, 7, 5], 'playing', 5],
  ])('of %j is %s, with the point %j', (totals, expected, point) => {
    const game = totals.map(roll).reduce(play, create());
    expect([status(game), game.point]).toEqual([expected, point]);
  });

  test('is opened by a bet after the last one ended', () => {
    expect(after(bet('pass', 1), roll(6), roll(6), bet('pass', 5))).toMatchObject({
      round: 'playing',
      point: null,
      payout: null,
    });
  });

  test('throws the same dice whatever is bet', () => {
    const thrown = (...moves) => after(...moves, { type: 'roll' }).faces;
    expect(thrown(bet('pass', 5))).toEqual(thrown());
  });
});

describe('the chances', () => {
  test.each([
    [[], 244, 495],
    [[4], 1, 3],
    [[9], 2, 5],
    [[6], 5, 11],
    [[6, 7], 244, 495],
  ])('after %j are %i in %i', (totals, numerator, denominator) => {
    const game = after(...totals.map(roll));
    expect(winChance(game)).toEqual(fraction(numerator, denominator));
    expect(hint(game).chance).toEqual(winChance(game));
  });

  test('give the known house edges', () => {
    expect(BETS.map(houseEdge)).toEqual([fraction(7, 495), fraction(3, 220), fraction(0, 1)]);
  });

  test('agree with 200,000 seeded throws', () => {
    const ends = { playing: 0, won: 0, lost: 0 };
    let game = create({ seed: 'long' });
    for (let rolls = 0; rolls < 200_000; rolls++) {
      game = play(game, { type: 'roll' });
      ends[status(game)]++;
    }
    expect(ends.won / (ends.won + ends.lost)).toBeCloseTo(244 / 495, 2);
    for (const { thrown, expected } of tally(game)) {
      expect(Math.abs(thrown - expected)).toBeLessThan(4 * Math.sqrt(expected));
    }
  });
});

describe('a bet', () => {
  test.each([
    ['pass', [7], 10],
    ['pass', [12], -10],
    ['pass', [5, 12, 5], 10],
    ['pass', [5, 7], -10],
    ['dontPass', [2], 10],
    ['dontPass', [3], 10],
    ['dontPass', [11], -10],
    ['dontPass', [5, 12, 7], 10],
    ['dontPass', [5, 5], -10],
  ])('of 10 on %s, after %j, gains %i', (side, totals, payout) => {
    const game = after(bet(side, 10), ...totals.map(roll));
    expect(game).toMatchObject({ payout, chips: 100 + payout });
  });

  test("on don't pass neither wins nor loses on a first 12", () => {
    const game = after(bet('dontPass', 10), roll(12));
    expect(game).toMatchObject({ chips: 100, payout: 0, bets: { dontPass: 0 } });
  });

  test.each([
    [4, 3, 6],
    [5, 4, 6],
    [6, 5, 6],
    [8, 5, 6],
    [9, 4, 6],
    [10, 3, 6],
  ])('on %i takes %i times odds, or lays %i times, at true odds', (point, taken, laid) => {
    const pass = after(bet('pass', 1), roll(point));
    const dontPass = after(bet('dontPass', 1), roll(point));
    expect([pass, dontPass].map((game) => betLimits(game, 'odds').max)).toEqual([taken, laid]);
    const payouts = (game, odds) =>
      [point, 7].map((total) => play(play(game, bet('odds', odds)), roll(total)).payout);
    expect(payouts(pass, taken)).toEqual([1 + laid, -1 - taken]);
    expect(payouts(dontPass, laid)).toEqual([-1 - laid, 1 + taken]);
  });

  test('whose payout would round to nothing is not taken, so it cannot be stranded', () => {
    const game = after(bet('dontPass', 1), roll(4));
    expect(play(game, bet('odds', 1))).toBe(game);
    expect(play(play(game, bet('odds', 2)), roll(7))).toMatchObject({
      chips: 102,
      bets: { pass: 0, dontPass: 0, odds: 0 },
    });
  });

  test.each([
    ['without chips', create(), bet('pass', 1)],
    ['of more than is in hand', after(), bet('pass', 101)],
    ['past the table limit', create({ chips: 1e9 }), bet('pass', 1_000_001)],
    ['that changes nothing', after(roll(7)), bet('pass', 0)],
    ['on both sides', after(bet('pass', 1)), bet('dontPass', 1)],
    ['made once there is a point', after(roll(4)), bet('pass', 1)],
    ['taken back once there is a point', after(bet('pass', 1), roll(4)), bet('pass', 0)],
    ['of odds on the come-out', after(bet('pass', 1)), bet('odds', 1)],
    ['of odds behind nothing', after(roll(4)), bet('odds', 1)],
    ['of too much odds', after(bet('pass', 1), roll(4)), bet('odds', 4)],
  ])('%s is forbidden', (_, game, move) => expect(play(game, move)).toBe(game));
});

test.each([null, { type: 'x' }, bet('fire', 1), bet('pass', -1), bet('pass', 0.5), roll(13)])(
  'refuses the move %j',
  (move) => expect(() => play(after(), move)).toThrow(coded('invalid-move')),
);

test.each([-1, 0.5, '5', 1e13])('refuses %j chips', (chips) => {
  expect(() => create({ chips })).toThrow(coded('invalid-option', /chips/));
});

test.each([
  [{ round: 'won' }, /dice/],
  [{ point: 7 }, /point/],
  [{ payout: 5 }, /payout/],
  [{ chips: null }, /bets/],
  [{ bets: { pass: 1, dontPass: 1, odds: 0 } }, /bets/],
  [{ bets: { pass: 1, dontPass: 0, odds: 3 } }, /bets/],
])('refuses a stored state with %j', (change, cause) => {
  const game = after(bet('pass', 1), roll(6), roll(5));
  expect(() => rules.revive({ ...game, ...change })).toThrow(coded('invalid-option', cause));
});

describe('in any game', () => {
  const anyMove = fc.oneof(
    fc.constant({ type: 'roll' }),
    fc.tuple(fc.constantFrom(...BETS), fc.nat(12)).map((pair) => bet(...pair)),
  );
  const forEveryMove = (check) =>
    fc.assert(
      fc.property(
        fc.nat(),
        fc.nat(80),
        fc.array(anyMove, { size: 'large' }),
        (seed, chips, moves) => {
          let game = create({ seed, chips });
          for (const move of moves) check(game, (game = play(game, move)), move);
        },
      ),
      { numRuns: 40 },
    );
  const onTable = ({ bets }) => bets.pass + bets.dontPass + bets.odds;

  /** What a dealer with the printed pay table hands over. */
  function dealerPays({ bets, point }, { round, faces }) {
    const [to, per] = { 4: [2, 1], 5: [3, 2], 6: [6, 5] }[Math.min(point, 14 - point)] ?? [0, 1];
    if (bets.pass) return round === 'won' ? bets.pass + (bets.odds * to) / per : -onTable({ bets });
    if (faces[0] + faces[1] === 12) return 0;
    return round === 'won' ? -onTable({ bets }) : bets.dontPass + (bets.odds * per) / (to || 1);
  }

  test('chips are conserved, stay whole, and leave the table when the round ends', () => {
    forEveryMove((before, game) => {
      const ended = game !== before && status(game) !== 'playing';
      const paid = ended ? dealerPays(before, game) : 0;
      expect(game.chips + onTable(game)).toBe(before.chips + onTable(before) + paid);
      expect(Number.isInteger(game.chips) && game.chips >= 0).toBe(true);
      if (ended) expect(onTable(game)).toBe(0);
    });
  });

  test('a state survives JSON and its code', () => {
    forEveryMove((before, game) => {
      if (game === before) return;
      expect(rules.revive(JSON.parse(JSON.stringify(game)))).toStrictEqual(game);
      expect(decode(encode(game))).toStrictEqual(game);
    });
  });
});
