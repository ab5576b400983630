import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { createRandom } from '../base/random';
import { coded } from '../testing/errors';
import { recordAll, seek } from '../timeline';
import { betLimits, create, decode, encode, houseEdge, lastThrow, onTable, play } from '.';
import { rules, SPOTS, staked, viewSpot } from '.';
import { Dealer, pileOf } from './testing/dealer';

const roll = (total) => ({ type: 'roll', dice: [total >> 1, total - (total >> 1)] });
const bet = (bet, amount, number?) => ({ type: 'bet', bet, number, amount });
const after = (...moves) => moves.reduce(play, create({ chips: 100, seed: 1 }));
const text = (fraction) => fraction && `${fraction.numerator}/${fraction.denominator}`;
const comeOn5 = [roll(4), bet('come', 10), roll(5), bet('comeOdds', 20, 5)];
const dontComeOn5 = [roll(4), bet('dontCome', 10), roll(5), bet('dontComeOdds', 60, 5)];

test.each([
  ['come', [null], '7/495'],
  ['dontCome', [null], '3/220'],
  ['come', [6, 8], '1/11'],
  ['dontCome', [4, 10], '-1/3'],
  ['comeOdds', [4, 5, 6, 8, 9, 10], '0/1'],
  ['dontComeOdds', [4, 5, 6, 8, 9, 10], '0/1'],
  ['place', [4, 10], '1/15'],
  ['place', [5, 9], '1/25'],
  ['place', [6, 8], '1/66'],
  ['hard', [4, 10], '1/9'],
  ['hard', [6, 8], '1/11'],
  ['field', [null], '1/18'],
  ['anySeven', [null], '1/6'],
  ['anyCraps', [null], '1/9'],
])('the edge of %s on %j is %s', (name, numbers, edge) => {
  for (const number of numbers) expect(text(houseEdge(name, number))).toBe(edge);
});

describe('a spot', () => {
  test.each([
    ['pass', null, [], '244/495', '1/1', false],
    ['dontPass', null, [], '949/1980', '1/1', false],
    ['dontPass', null, [bet('dontPass', 1), roll(4)], '2/3', '1/1', false],
    ['odds', null, [], null, null, false],
    ['odds', null, [bet('pass', 1), roll(9)], '2/5', '3/2', false],
    ['odds', null, [bet('dontPass', 1), roll(9)], '3/5', '2/3', false],
    ['come', null, [roll(4)], '244/495', '1/1', false],
    ['come', 5, [...comeOn5, roll(4)], '2/5', '1/1', false],
    ['dontComeOdds', 5, [...dontComeOn5, roll(4)], '3/5', '2/3', false],
    ['place', 6, [], '5/11', '7/6', true],
    ['place', 6, [roll(4)], '5/11', '7/6', false],
    ['hard', 10, [], '1/9', '7/1', true],
    ['hard', 8, [roll(8)], '1/11', '9/1', false],
    ['field', null, [], '4/9', '1/1', false],
    ['anyCraps', null, [], '1/9', '7/1', false],
  ])('%s %j gives its chance, its pay and whether it is off (%#)', (name, number, moves, ...is) => {
    const { chance, pays, off } = viewSpot(after(...moves), name, number);
    expect([text(chance), text(pays), off]).toEqual(is);
  });

  test('of odds behind come allows for their being handed back', () => {
    let chances = {};
    for (let throws = 0; throws < 100; throws++) {
      const earlier = chances;
      chances = {};
      for (const point of [0, 4, 6, 8, 9, 10]) {
        chances[point] = 0;
        for (let pair = 0; pair < 36; pair++) {
          const dealer = Object.assign(new Dealer(0), { point, piles: { 'comeOdds 5': 2 } });
          const call = dealer.roll([(pair % 6) + 1, Math.floor(pair / 6) + 1])['comeOdds 5'];
          chances[point] += (call ? Number(call[0] === 'won') : (earlier[dealer.point] ?? 0)) / 36;
        }
      }
    }
    for (const [point, moves] of [
      [4, comeOn5],
      [0, [...comeOn5, roll(4)]],
      [8, [...comeOn5, roll(4), roll(8)]],
    ]) {
      const { numerator, denominator } = viewSpot(after(...moves), 'comeOdds', 5).chance;
      expect(numerator / denominator).toBeCloseTo(chances[point], 12);
    }
  });

  test.each([
    ['no-betting', create(), 'field'],
    ['needs-come-out', after(roll(4)), 'pass'],
    ['needs-point', after(), 'come'],
    ['needs-point', after(bet('pass', 1)), 'odds'],
    ['needs-bet', after(roll(4)), 'odds'],
    ['needs-bet', after(roll(4)), 'comeOdds', 5],
    ['needs-bet', after(roll(4)), 'dontCome', 5],
    ['other-side', after(bet('pass', 1)), 'dontPass'],
    ['locked', after(...comeOn5), 'come', 5],
    ['too-few-chips', after(bet('field', 95)), 'place', 6],
  ])('is closed as %s', (closed, game, name, number?) => {
    expect(viewSpot(game, name, number)).toMatchObject({ closed, limits: null });
  });

  test('gives its stake, its limits and its bonuses', () => {
    expect(viewSpot(after(bet('place', 12, 6)), 'place', 6)).toMatchObject({
      amount: 12,
      limits: { min: 6, max: 96, step: 6 },
      closed: null,
    });
    expect(betLimits(create({ chips: 1e9 }), 'place', 8)).toEqual({ step: 6, max: 999_996 });
    const { bonuses } = viewSpot(after(), 'field');
    expect(bonuses.map(({ total, pays }) => `${total} ${text(pays)}`)).toEqual(['2 2/1', '12 2/1']);
  });
});

test('the last throw is reported until the next move, and payout is that of the line alone', () => {
  const game = after(bet('pass', 5), ...comeOn5, bet('come', 3), bet('field', 2), roll(4));
  expect(lastThrow(game)).toEqual({
    net: 7,
    results: [
      { bet: 'pass', number: null, amount: 5, outcome: 'won', gain: 5, movedTo: null },
      { bet: 'come', number: null, amount: 3, outcome: 'moved', gain: 0, movedTo: 4 },
      { bet: 'field', number: null, amount: 2, outcome: 'won', gain: 2, movedTo: null },
    ],
  });
  expect([game.payout, staked(game.bets), onTable(game)]).toEqual([5, 0, 33]);
  expect(game.bets).toEqual({ pass: 0, dontPass: 0, odds: 0 });
  expect(rules.optionsOf(game)).toEqual({ chips: 107 });
  expect(lastThrow(play(game, bet('field', 1)))).toEqual({ results: [], net: 0 });
});

test('a player who has won past the limit on starting chips can start again', () => {
  const rich = [bet('field', 5), roll(2)].reduce(play, create({ chips: 1e12 }));
  expect(create(rules.optionsOf(rich)).chips).toBe(1e12);
});

test.each([
  [{ sideBets: undefined }, /sideBets/],
  [{ lastTable: undefined }, /lastTable/],
  [{ sideBets: [null] }, /sideBets/],
  [{ sideBets: [{ bet: 'place', number: 7, amount: 5 }] }, /number/],
  [{ sideBets: [{ bet: 'place', number: 6, amount: 5 }] }, /not allow/],
  [{ sideBets: [{ bet: 'pass', number: null, amount: 5 }] }, /not allow/],
  [{ sideBets: [{ bet: 'comeOdds', number: 6, amount: 5 }] }, /not allow/],
  [{ sideBets: [{ bet: 'come', number: 4, amount: 5 }] }, /not allow/],
  [{ sideBets: Array(2).fill({ bet: 'come', number: 5, amount: 5 }) }, /not allow/],
  [{ sideBets: [{ bet: 'come', number: 5, amount: 11 }] }, /lastTable/],
  [{ faces: [3, 3] }, /lastTable/],
  [{ chips: null }, /not allow/],
])('refuses a stored state with %j', (change, cause) => {
  const game = after(roll(4), bet('come', 10), roll(5));
  expect(() => rules.revive({ ...game, ...change })).toThrow(coded('invalid-option', cause));
});

test.each([
  [1e7, 40_000],
  [150, 3000],
])('from %i chips, %i throws go as a dealer says and conserve every chip', (chips, throws) => {
  const random = createRandom(chips);
  const seen = new Set();
  let game = create({ chips, seed: 'long' });
  let dealer = new Dealer(chips);
  let owned = chips;
  // Far quicker than `expect`, which is left to explain a difference.
  const same = (ours, theirs) => isDeepStrictEqual(ours, theirs) || expect(ours).toBe(theirs);
  const compare = () => {
    const line = Object.entries(game.bets).filter(([, amount]) => amount);
    const others = game.sideBets.map((stake) => [pileOf(stake), stake.amount]);
    same([game.chips, Object.fromEntries([...line, ...others])], [dealer.chips, dealer.piles]);
    same(game.chips + onTable(game), owned);
  };

  for (let thrown = 0; thrown < throws; thrown++) {
    for (let tries = 0; tries < 8; tries++) {
      const move = { type: 'bet', ...SPOTS[random.below(SPOTS.length)], amount: random.below(25) };
      const before = game;
      game = play(game, move);
      same(game !== before, dealer.bet(move));
    }
    compare();
    game = play(game, { type: 'roll' });
    const { results, net } = lastThrow(game);
    const calls = results.map((result) => [pileOf(result), [result.outcome, result.gain]]);
    same(Object.fromEntries(calls), dealer.roll(game.faces));
    owned += net;
    compare();
    for (const result of results) seen.add(`${pileOf(result)} ${result.outcome}`);
    if (thrown % 20 === 0) same(decode(encode(game)), JSON.parse(JSON.stringify(game)));
    if (owned > 0) continue;
    game = create({ chips, seed: thrown });
    dealer = new Dealer(chips);
    owned = chips;
  }
  // Each spot won and lost, two pushes, two moves, and six odds handed back.
  if (chips > 1000) expect(seen.size).toBe(SPOTS.length * 2 + 10);
});

test('a state stored before there were other bets plays on, and keeps its payout', () => {
  const { sideBets, lastTable, ...stored } = after(bet('pass', 5), roll(7));
  expect([sideBets, lastTable.bets.pass]).toEqual([[], 5]);
  expect(rules.revive(stored)).toEqual({ ...stored, sideBets: [], lastTable: null });
  expect(lastThrow(stored)).toEqual({ results: [], net: 5 });
  expect(play(stored, bet('come', 5))).toBe(stored);
  expect(onTable(play(stored, bet('field', 5)))).toBe(5);
});

test('spots keep the order in which codes name them', () => {
  const on = (name, numbers = [4, 5, 6, 8, 9, 10]) => numbers.map((number) => `${name} ${number}`);
  expect(SPOTS.map(pileOf)).toEqual(
    [
      ['pass', 'dontPass', 'odds', 'come', on('come'), 'dontCome', on('dontCome')],
      [on('comeOdds'), on('dontComeOdds'), on('place'), on('hard', [4, 6, 8, 10])],
      ['field', 'anySeven', 'anyCraps'],
    ].flat(2),
  );
});

test('with leaveUp, winning place bets and hard ways stay, and pay again', () => {
  const eight = { ...roll(8), leaveUp: true };
  const bets = [roll(4), bet('place', 12, 8), bet('hard', 1, 8), bet('field', 5)];
  const once = after(...bets, eight);
  expect([once.chips, onTable(once), lastThrow(once).net]).toEqual([105, 13, 18]);
  expect(decode(encode(once))).toEqual(once);
  expect(play(once, eight).chips).toBe(128);
  expect(onTable(play(once, { ...roll(7), leaveUp: true }))).toBe(0);
  expect(onTable(after(...bets, roll(8)))).toBe(0);
  expect(() => play(once, { ...eight, leaveUp: 1 })).toThrow(coded('invalid-move'));
});

test('to undo a bet is no help, and to undo a throw is', () => {
  const line = recordAll(rules, create({ chips: 100 }), [roll(4), bet('field', 5), bet('come', 5)]);
  expect([1, 0].map((cursor) => seek(rules, line, cursor).helped)).toEqual([false, true]);
});
