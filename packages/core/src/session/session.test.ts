import { describe, expect, test, vi } from 'vitest';
import * as chain from '../chain';
import * as craps from '../craps';
import * as dice from '../dice';
import * as mines from '../mines';
import { coded } from '../testing/errors';
import * as tiles from '../tiles';
import * as toggle from '../toggle';
import { createSession, writeKept } from '.';

const ONE_PRESS = { cells: [0, 1, 0, 1, 1, 1, 0, 1, 0] };
const ROLL = { type: 'roll' };
const TWO_MINES = { rows: 3, cols: 3, layout: [0, 8] };
const reveal = (cell) => ({ type: 'reveal', cell });

function open(engine, options, more) {
  const session = createSession(engine.rules, { options, ...more });
  return { ...session, is: session.getSnapshot };
}

describe('snapshots', () => {
  test('stay the same object until something changes', () => {
    const { is, play, undo, redo, seek, subscribe } = open(toggle, ONE_PRESS);
    const listener = vi.fn();
    const unsubscribe = subscribe(listener);
    const first = is();
    undo();
    redo();
    seek(0);
    expect(is()).toBe(first);
    play(0);
    unsubscribe();
    play(1);
    expect(listener).toHaveBeenCalledOnce();
    expect(first.moves).toEqual([]);
  });

  test('reach every listener in order, though one of them plays', () => {
    const { play, subscribe } = open(toggle, ONE_PRESS);
    const heard = [];
    subscribe(({ moveCount }) => moveCount === 1 && play(1));
    subscribe(({ moveCount }) => heard.push(moveCount));
    play(0);
    expect(heard).toEqual([1, 2]);
  });

  test('seek walks a long line both ways', () => {
    const { is, play, seek } = open(dice, { seed: 1 });
    const games = [is().game];
    while (games.length <= 1100) {
      play(ROLL);
      games.push(is().game);
    }
    for (const count of [0, 1100, 33, 1024, 1025, 31]) {
      seek(count);
      expect(is()).toMatchObject({ game: games[count], moveCount: count, lineLength: 1100 });
    }
  });
});

describe('bad input', () => {
  test.each([
    [() => createSession(null), /rules/],
    [() => createSession(toggle.rules, null), /object/],
    [() => createSession(toggle.rules, { option: {} }), /"options"/],
    [() => createSession(toggle.rules, { options: { size: 5 } }), /"rows"/],
    [() => createSession(toggle.rules, { start: dice.create() }), /kind/],
    [() => createSession(toggle.rules, { storage: {} }), /getItem/],
    [() => createSession(toggle.rules, { storage: { getItem() {}, setItem() {} } }), /removeItem/],
    [() => createSession(toggle.rules, { check: true }), /check/],
    [() => open(toggle).takeDeal(null, toggle.create()), /plan/],
    [() => writeKept({ setItem() {}, removeItem() {} }, 'key', null), /list/],
    [() => open(toggle).seek('1'), /whole number/],
    [() => open(toggle).load(null), /game/],
  ])('%s names the cause', (act, cause) => {
    expect(act).toThrow(coded('invalid-option', cause));
  });

  test('a deal that fails leaves the game and its options', () => {
    const { is, play, newGame } = open(toggle);
    play(0);
    const before = is();
    expect(() => newGame({ rows: 0 })).toThrow(coded('invalid-option'));
    expect(is()).toBe(before);
  });

  test('newGame may be a click handler', () => {
    const { is, newGame } = open(toggle, { rows: 4 });
    newGame(new Event('click'));
    expect(is()).toMatchObject({ last: { cause: 'newGame' }, game: { rows: 4 } });
  });
});

describe('the clock', () => {
  function timed(engine, options) {
    let time = 1e6;
    const session = open(engine, options, { now: () => time });
    return { ...session, wait: (ms) => (time += ms) };
  }

  test('counts from the first reveal to the end, but for pauses', () => {
    const { is, play, wait, pause, resume, undo, redo } = timed(mines, TWO_MINES);
    play({ type: 'flag', cell: 0 });
    wait(500);
    play(reveal(2));
    wait(1000);
    pause();
    expect(is()).toMatchObject({ playedMs: 1000, runningSince: undefined });
    wait(60_000);
    resume();
    wait(200);
    play(reveal(6));
    expect(is().result).toMatchObject({ status: 'won', playedMs: 1200 });
    undo();
    wait(5000);
    redo();
    expect(is().result).toMatchObject({ playedMs: 1200, helped: false });
  });

  test('a move ends a pause', () => {
    const { is, play, wait, pause } = timed(toggle, ONE_PRESS);
    pause();
    for (const cell of [0, 0, 4]) {
      play(cell);
      wait(100);
    }
    expect(is().playedMs).toBe(200);
  });
});

describe('the help mark', () => {
  test.each([
    [tiles, {}, 0],
    [craps, {}, ROLL],
    [dice, {}, ROLL],
    [mines, TWO_MINES, reveal(1)],
  ])('a restart that has shown secrets sets it (%#)', (engine, options, move) => {
    const { is, play, restart } = open(engine, options);
    restart();
    expect(is().helped).toBe(false);
    play(move);
    restart();
    expect(is().helped).toBe(true);
  });

  test('a bet or a flag shows no secret', () => {
    for (const [session, move] of [
      [open(craps, { chips: 10 }), { type: 'bet', bet: 'pass', amount: 5 }],
      [open(mines), { type: 'flag', cell: 0 }],
    ]) {
      session.play(move);
      session.restart();
      expect(session.is().helped).toBe(false);
    }
  });

  test.each([
    [toggle, ONE_PRESS],
    [chain, { rows: 1, cells: [1, 1, 2, 2] }],
  ])(
    'with no secrets, a restart clears that of an undo but not of a hint (%#)',
    (engine, options) => {
      const { is, play, undo, restart, requestHint } = open(engine, options);
      play(0);
      undo();
      expect(is()).toMatchObject({ helped: true, restartClearsHelp: true });
      restart();
      expect(is().helped).toBe(false);
      requestHint();
      play(0);
      undo();
      restart();
      expect(is().helped).toBe(true);
    },
  );

  test('an undo after the end counts once another line is played', () => {
    const { is, play, undo } = open(mines, TWO_MINES);
    play(reveal(2));
    play(reveal(0));
    undo();
    expect(is().helped).toBe(false);
    play(reveal(6));
    expect(is().result).toMatchObject({ status: 'won', helped: true });
  });

  test('a hint taken while looking back over a win is known after a restart', () => {
    const { is, play, undo, redo, restart, requestHint } = open(toggle, ONE_PRESS);
    play(4);
    undo();
    requestHint();
    redo();
    expect(is().result.helped).toBe(false);
    restart();
    expect(is().helped).toBe(true);
  });
});

describe('reopen', () => {
  test.each(['restart', 'newGame', 'load'])(
    'brings a bankroll back after %s, twice over',
    (name) => {
      const session = open(craps, { chips: 100, seed: 1 });
      session.play({ type: 'bet', bet: 'pass', amount: 50 });
      session.play({ type: 'roll', dice: [3, 4] });
      const { game, moves } = session.is();
      for (let clicks = 0; clicks < 2; clicks++) {
        session[name](name === 'load' ? craps.create() : undefined);
      }
      session.reopen();
      expect(session.is()).toMatchObject({ game, moves, helped: false, canReopen: false });
    },
  );

  test('is not proposed for a game that is over or unplayed', () => {
    const { is, play, restart } = open(toggle, ONE_PRESS);
    restart();
    play(4);
    restart();
    expect(is().canReopen).toBe(false);
  });

  test('puts aside the game that it replaces', () => {
    const { is, play, newGame, reopen } = open(toggle, { preset: 'classic' });
    play(1);
    newGame();
    play(2);
    reopen();
    expect(is().moves).toEqual([1]);
    reopen();
    expect(is().moves).toEqual([2]);
  });

  test.each([
    ['1:1', 'nothing', () => {}],
    ['1:2', 'a hint', ({ requestHint }) => requestHint()],
    ['1:2', 'a move', ({ play }) => play(0)],
  ])('leaves %s as the next deal, after %s on the board that it drops', (seed, _, act) => {
    const session = open(toggle, { preset: 'classic', seed: 1 });
    const { is, play, newGame, reopen } = session;
    play(0);
    newGame();
    act(session);
    reopen();
    newGame();
    expect(is().start).toEqual(toggle.create({ preset: 'classic', seed }));
  });

  test('is no way to scout a board and come back unmarked', () => {
    const { is, play, restart, reopen } = open(mines, TWO_MINES);
    play(reveal(1));
    restart();
    play(reveal(0));
    reopen();
    expect(is()).toMatchObject({ moves: [reveal(1)], helped: true });
  });
});

describe('a restart', () => {
  test('ends the first try, for the game that it put aside too once the board is played', () => {
    const { is, play, restart, reopen, newGame } = open(toggle, { preset: 'classic', seed: 1 });
    const tries = [
      restart,
      () => play(0),
      restart,
      reopen,
      restart,
      () => play(1),
      reopen,
      newGame,
    ];
    expect(tries.map((act) => (act(), +is().firstTry))).toEqual([1, 1, 0, 1, 0, 0, 0, 1]);
  });

  test.each([
    [{}, false],
    [{ seed: 1 }, true],
  ])('of dice with %j brings the same throw: %s', (options, repeats) => {
    const { is, play, restart } = open(dice, { count: 40, ...options });
    const [first, second] = [1, 2].map(() => (restart(), play(ROLL), `${is().game.faces}`));
    expect(first === second).toBe(repeats);
  });
});
