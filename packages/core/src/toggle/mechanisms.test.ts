import { describe, expect, it } from 'vitest';
import {
  canPress,
  changes,
  create,
  decode,
  encode,
  goalsOf,
  partsOf,
  play,
  pressCount,
  pressOf,
  rules,
  solve,
  status,
  touched,
  whyNot,
} from '.';
import { carries, isMechanism, reverseOf, stops } from './rules/describe';
import { range } from '../base/grid';
import { createSession, verify } from '../session';
import { coded } from '../testing/errors';
import { needsDealer } from './create';
import {
  BLOCKS,
  hanoi,
  JUGS,
  mechanisms,
  movesIn,
  plainSearch,
  PLATES,
  pressed,
} from './testing/mechanisms';

describe('the rules', () => {
  it('play as they are written, and survive codes and JSON', () => {
    for (const { options, puzzle } of mechanisms(600, 'rules')) {
      const free = create({ ...options, freePlay: true });
      expect(pressCount(free)).toBe(movesIn(options).length);
      for (const move of movesIn(options)) {
        const cells = pressed(options, options.cells, move);
        expect(canPress(free, move)).toBe(!!cells);
        if (cells) expect(play(free, move).cells).toEqual(cells);
        else expect(play(free, move)).toBe(free);
      }
      expect(decode(encode(puzzle))).toStrictEqual(puzzle);
      expect(rules.revive(JSON.parse(JSON.stringify(puzzle)))).toStrictEqual(puzzle);
    }
  });

  it('say why a press is not allowed', () => {
    const plates = create({
      ...PLATES,
      cells: [0, 6],
      forbidden: [
        [1, 1],
        [null, 5],
      ],
    });
    expect(range(4).map((move) => whyNot(plates, move))).toEqual([
      { reason: 'jam', cell: 1, end: 'high' },
      { reason: 'jam', cell: 1, end: 'high' },
      { reason: 'jam', cell: 0, end: 'low' },
      { reason: 'forbidden', index: 1 },
    ]);
    const tower = create({ ...hanoi(2), cells: [0, 0] });
    expect(whyNot(tower, 0)).toBeUndefined();
    expect(whyNot(tower, 6)).toEqual({ reason: 'condition', cell: 0, states: [2] });
    const lit = create({ rows: 1, cols: 3, litOnly: true, holes: [2], cells: [0, 1, 0] });
    expect(whyNot(lit, 0)).toEqual({ reason: 'condition', cell: 0, states: [1] });
    expect(whyNot(lit, 2)).toEqual({ reason: 'hole' });
  });

  it('describe themselves', () => {
    const plates = create({ ...PLATES, cells: [0, 6] });
    expect(pressOf(plates, 3)).toEqual({ press: 1, backwards: true });
    expect(range(4).map((move) => reverseOf(plates, move))).toEqual([2, 3, 0, 1]);
    expect(changes(plates, 3)).toEqual([[1, -1]]);
    expect([stops(plates, 0), stops(create(), 0)]).toEqual([true, false]);
    expect(goalsOf(plates)).toEqual([[3, 3]]);
    expect(goalsOf(create({ rows: 1, cols: 2, cells: [0, 1] }))).toEqual([
      [0, 0],
      [1, 1],
    ]);
    const blocks = create({ ...BLOCKS, reversible: true, seed: 1 });
    expect(carries(blocks, 2)).toEqual([
      [1, 0],
      [4, 1],
      [0, 3],
      [3, 4],
    ]);
    expect(partsOf(blocks, 2).cycles).toEqual([[3, 4, 1, 0]]);
    expect(touched(blocks, 1)).toEqual([1, 2, 5, 4]);
    expect(changes(create({ ...JUGS, cells: [3, 3] }), 4)).toEqual([
      [0, -2],
      [1, 2],
    ]);
  });

  it('make a plain puzzle of options that only look like more', () => {
    const plain = { buttons: [[0, 1], [1]], goal: [1, 0], seed: 4 };
    const dressed = {
      buttons: [{ add: [0, 1], when: [] }, [1]],
      goal: [[1, 0]],
      seed: 4,
      ends: ['wrap', 'wrap'],
      reversible: false,
      forbidden: [],
    };
    expect(create(dressed)).toStrictEqual(create(plain));
    expect(isMechanism(create(dressed))).toBe(false);
    expect([plain, JUGS, { ...JUGS, cells: [0, 0] }].map(needsDealer)).toEqual([
      false,
      true,
      false,
    ]);
  });

  it.each([
    [{ ends: 'jam' }, /ends/],
    [{ states: 1001, ends: 'stop' }, /states.*1000/],
    [{ states: [17, 17], ends: ['stop', 'wrap'] }, /states.*16/],
    [{ buttons: [{ cycle: [[0, 1]] }] }, /part of buttons\[0\].*cycles/],
    [{ buttons: [{ cycles: [0, 1] }] }, /cycles of buttons\[0\]/],
    [{ buttons: [{ cycles: [[0, 1, 0]] }] }, /twice/],
    [{ buttons: [{ cycles: [[0, 1]] }], states: [2, 3] }, /same number of states/],
    [{ buttons: [{ cycles: [[0, 1]] }], holes: [1] }, /hole/],
    [{ buttons: [{ set: [[0, 2]] }] }, /state of cell 0/],
    [{ buttons: [{ when: [[0, [2]]] }] }, /state of cell 0/],
    [{ buttons: [{ add: [0], repeat: true }] }, /repeat.*never end/],
    [{ ...JUGS, reversible: true }, /reversible.*set/],
    [{ litOnly: true, reversible: true }, /reversible/],
    [{ forbidden: [[0]] }, /forbidden\[0\]/],
    [
      {
        ...PLATES,
        goal: [
          [3, 3],
          [7, 0],
        ],
      },
      /goal\[1\]/,
    ],
  ])('refuse %j', (options, message) => {
    expect(() => create(options)).toThrow(coded('invalid-option', message));
  });

  it.each([
    { buttons: range(2501).map(() => [0]) },
    { buttons: range(2501).map(() => [0]), rows: 2, cols: 2 },
    { rows: 51, cols: 50, ends: 'stop' },
    { rows: 50, cols: 50, forbidden: range(401).map(() => []) },
  ])('refuse what is too large: %#', (options) => {
    expect(() => create(options)).toThrow(coded('too-large', /limit/));
  });

  it('are verified on a server', () => {
    const session = createSession(rules, { options: { ...PLATES, par: 5, seed: 'lock' } });
    const { game } = session.getSnapshot();
    const claim = { options: { ...PLATES, par: 5, seed: 'lock' }, moves: solve(game).moves };
    expect(verify(rules, claim)).toMatchObject({ valid: true, status: 'won', moveCount: 5 });
    const jammed = { options: { ...PLATES, cells: [0, 6] }, moves: [0] };
    expect(verify(rules, jammed).valid).toBe(false);
  });
});

describe('deals', () => {
  const everyBoard = ({ states }) =>
    states.reduce(
      (boards, count) => boards.flatMap((board) => range(count).map((state) => [...board, state])),
      [[]],
    );

  it('never change for a seed', () => {
    const deals = [
      { ...JUGS },
      { ...PLATES, par: 6, unique: true },
      hanoi(7),
      { ...hanoi(7), par: 40 },
    ];
    expect(deals.map((options) => create({ ...options, seed: 'monday' }).cells.join('')))
      .toMatchInlineSnapshot(`
      [
        "25",
        "63",
        "1212222",
        "2220102",
      ]
    `);
    expect(
      encode(create({ ...JUGS, cells: [1, 2], forbidden: [[3, null]] })),
    ).toMatchInlineSnapshot(`"toggle1_CJ_jyCYADAAAAsIhYgjEDFOAAIgDgACIJYAAiACAAIggwABgAAAXglbTMD"`);
  });

  it('are of the par and as unique as asked, and are refused only where there is none', () => {
    for (const { options, puzzle } of mechanisms(300, 'deals', 40)) {
      if (!isMechanism(puzzle)) continue;
      const allowed = everyBoard(options).filter(
        (cells) =>
          !options.forbidden.some((banned) =>
            banned.every((state, cell) => (state ?? cells[cell]) === cells[cell]),
          ),
      );
      for (const asked of [
        {},
        { par: 3 },
        ...(options.reversible ? [] : [{ unique: true }, { par: 2, unique: true }]),
      ]) {
        const isRight = (cells) => {
          const known = plainSearch(options, cells, (move) => move);
          return (
            known?.length > 0 &&
            known.length === (asked.par ?? known.length) &&
            (!asked.unique || known.tallies.size === 1)
          );
        };
        const deal = () => create({ ...options, ...asked, cells: undefined, seed: 1 });
        if (allowed.some(isRight)) expect(isRight(deal().cells)).toBe(true);
        else expect(deal).toThrow(coded('impossible', /no board/));
      }
    }
  }, 60_000);

  it.each([
    {
      states: 7,
      ends: 'stop',
      reversible: true,
      rows: 1,
      cols: 6,
      pattern: [
        [0, 0],
        [0, 1],
      ],
      goal: range(6).map(() => 3),
    },
    {
      ...JUGS,
      states: [301, 501],
      buttons: [{ set: [[0, 300]] }, { set: [[1, 500]] }, ...JUGS.buttons.slice(2)],
      goal: [null, 400],
    },
    hanoi(7),
  ])('can be solved on larger rules, and differ by seed: %#', (options) => {
    const deals = range(6).map((seed) => create({ ...options, seed }));
    expect(new Set(deals.map(encode)).size).toBeGreaterThan(3);
    for (const puzzle of deals) {
      expect(status(puzzle)).toBe('playing');
      expect(solve(puzzle, { timeMs: Infinity }).solvable).toBe(true);
    }
    expect(solve(create({ ...options, par: 5, seed: 1 })).moves).toHaveLength(5);
  });
});
