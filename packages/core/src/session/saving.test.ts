import { beforeEach, describe, expect, test } from 'vitest';
import * as craps from '../craps';
import { range } from '../base/grid';
import * as mines from '../mines';
import * as toggle from '../toggle';
import { createSession } from '.';

const classic = { preset: 'classic', seed: 1 };
let items, time, room;
const storage = {
  getItem: (key) => items.get(key) ?? null,
  setItem(key, text) {
    if (!room(key)) throw new Error('full');
    items.set(key, text);
  },
  removeItem: (key) => items.delete(key),
};

beforeEach(() => {
  items = new Map();
  time = 1e6;
  room = () => true;
});

function open(options, more, engine = toggle) {
  const config = { options, storage, storageKey: 'game', now: () => time, ...more };
  const session = createSession(engine.rules, config);
  return { ...session, is: session.getSnapshot };
}

function damage(change) {
  const save = JSON.parse(items.get('game'));
  change(save);
  items.set('game', JSON.stringify(save));
  return items.get('game');
}

describe('under one key', () => {
  test('an unplayed deal is the same after a reload', () => {
    expect(open({ rows: 9 }).is().game).toEqual(open({ rows: 9 }).is().game);
  });

  test('30 games in progress outlast any number of finished ones', () => {
    for (const seed of range(30)) open({ ...classic, seed }).play(seed % 25);
    for (const seed of range(40)) open({ cells: [0, 1, 0, 1, 1, 1, 0, 1, 0], seed }).play(4);
    for (const seed of range(30))
      expect(open({ ...classic, seed }).is().moves).toEqual([seed % 25]);
  });

  test('a craps table is in progress after a won round', () => {
    const table = open({ chips: 10 }, {}, craps);
    table.play({ type: 'roll', dice: [3, 4] });
    for (const chips of range(40)) open({ chips: chips + 11 }, {}, craps).newGame();
    expect(open({ chips: 10 }, {}, craps).is().status).toBe('won');
  });

  test('each start has its own save, and the order of options is no matter', () => {
    const starts = [1, 2].map((seed) => toggle.create({ ...classic, seed }));
    starts.forEach((start, cell) => open({}, { start }).play(cell));
    open(classic).play(9);
    expect(starts.map((start) => open({}, { start }).is().moves)).toEqual([[0], [1]]);
    expect(open({ seed: 1, preset: 'classic' }).is().moves).toEqual([9]);
  });

  test('where the older game cannot be kept, it is not written over', () => {
    open(classic).play(0);
    room = (key) => key === 'game';
    const other = open({ preset: 'mini' });
    other.play(1);
    expect(other.is()).toMatchObject({ moves: [1], saveFailed: true });
    expect(open(classic).is().moves).toEqual([0]);
  });

  test('a game that was put aside outlasts a reload', () => {
    const first = open(classic);
    first.play(3);
    first.newGame();
    const second = open(classic);
    second.reopen();
    expect(second.is()).toMatchObject({ start: toggle.create(classic), moves: [3] });
  });

  test('the clock does not bring back a save that the site removed', () => {
    const session = open(classic);
    session.play(3);
    items.clear();
    session.pause();
    expect(items.size).toBe(0);
  });
});

describe('two sessions', () => {
  test('one that missed the other’s moves builds on them', () => {
    const stale = open(classic);
    stale.play(0);
    [6, 7, 8].forEach(open(classic).play);
    stale.pause();
    stale.play(24);
    expect(open(classic).is().moves).toEqual([0, 6, 7, 8, 24]);
  });

  test('a move meant for a board that the other has replaced is dropped', () => {
    const stale = open(classic);
    open(classic).newGame({ rows: 2, cols: 2 });
    stale.play(24);
    expect(stale.is()).toMatchObject({ game: { rows: 2 }, moves: [] });
  });

  test('a newer save is found after a third game has taken the key', () => {
    const stale = open(classic);
    open(classic).play(1);
    open({ preset: 'mini' }).play(0);
    stale.play(2);
    expect(open(classic).is().moves).toEqual([1, 2]);
    expect(open({ preset: 'mini' }).is().moves).toEqual([0]);
  });
});

describe('the clock', () => {
  const options = { rows: 3, cols: 3, layout: [0, 8] };
  const reveal = (session, cell) => session.play({ type: 'reveal', cell });

  test.each([
    ['a page that closed', (first) => first.pause(), 3_600_000, 18_000],
    ['a tab that is still on show', () => {}, 1000, 19_000],
    ['a page that died after a heartbeat', (first) => first.resume(), 3_600_000, 18_000],
  ])('goes on from %s', (_, leave, away, playedMs) => {
    const first = open(options, {}, mines);
    reveal(first, 2);
    time += 15_000;
    leave(first);
    time += away;
    const second = open(options, {}, mines);
    time += 3000;
    reveal(second, 6);
    expect(second.is().result).toMatchObject({ status: 'won', playedMs });
  });
});

describe('a save that cannot be read stays, and play is saved beside it', () => {
  test.each([
    ['mini', (save) => delete save.start.wrap],
    ['merlin', (save) => delete save.start.effects],
    ['mini', (save) => delete save.print && delete save.start.wrap],
    ['mini', (save) => delete save.helped],
    ['mini', (save) => delete save.playedMs],
    ['mini', (save) => (save.chosen = { rows: 'many' })],
    ['mini', (save) => (save.chosen = { rows: 900 })],
    ['mini', (save) => (save.chosen = 5)],
    ['mini', (save) => (save.moves = [99])],
  ])('%s: %s', (preset, change) => {
    const check = (game) => toggle.play(toggle.create({ rows: 9, cols: 9 }), game.rows);
    const reload = () => open({ preset, seed: 1 }, { check });
    reload().play(0);
    const text = damage(change);
    const second = reload();
    expect(second.is().moves).toEqual([]);
    second.play(1);
    expect([items.get('game'), reload().is().moves]).toEqual([text, [1]]);
  });
});

describe('a save of format 1', () => {
  const released = {
    version: 1,
    start: toggle.create({ ...classic, seed: '1:2' }),
    moves: [3, 4],
    cursor: 1,
    helped: true,
    options: '{"preset":"classic","seed":1}',
    deals: 2,
    playedMs: 1234,
    chosen: { preset: 'classic', size: 5 },
  };

  test('opens whole, and its mark is never cleared', () => {
    items.set('game', JSON.stringify(released));
    const { is, restart, newGame } = open(classic);
    expect(is()).toMatchObject({ moves: [3], canRedo: true, playedMs: 1234, helped: true });
    restart();
    expect(is().helped).toBe(true);
    newGame();
    expect(is().game).toEqual(toggle.create({ ...classic, seed: '1:3' }));
  });

  test('gives the seed that dealt it', () => {
    items.set('game', JSON.stringify(released));
    const { is, play } = open(classic);
    toggle.solve(is().game).moves.forEach(play);
    expect(is().result.options).toEqual({ preset: 'classic', seed: '1:2' });
  });
});

test('a clock that runs since null is damage, and not the time since 1970', () => {
  open(classic).play(0);
  const text = damage((save) => (save.runningSince = null));
  expect(open(classic).is()).toMatchObject({ playedMs: 0, moveCount: 0 });
  expect(items.get('game')).toBe(text);
});

describe('nothing is lost', () => {
  function playWhileFull() {
    const [here, there] = [open(classic), open(classic)];
    here.play(0);
    there.sync();
    room = () => false;
    for (const cell of [1, 2, 3]) here.play(cell);
    here.markHelped();
    room = () => true;
    time += 1000;
    return [here, there];
  }

  test('unsaved play outlasts a look at a second tab, and is saved once there is room', () => {
    const [here, there] = playWhileFull();
    there.pause();
    here.resume();
    expect(here.is()).toMatchObject({ moves: [0, 1, 2, 3], helped: true, canReopen: false });
    expect(open(classic).is()).toMatchObject({ moves: [0, 1, 2, 3], helped: true });
  });

  test('where the second tab has played too, its game can be reopened', () => {
    const [here, there] = playWhileFull();
    there.play(9);
    here.sync();
    expect(here.is().moves).toEqual([0, 1, 2, 3]);
    here.reopen();
    expect(here.is().moves).toEqual([0, 9]);
  });

  test('a tab that failed to save only its clock follows the other', () => {
    const [here, there] = [open(classic), open(classic)];
    here.play(0);
    room = () => false;
    here.pause();
    room = () => true;
    there.play(9);
    here.sync();
    expect(here.is().moves).toEqual([0, 9]);
  });

  test('no number of other options drops a game in progress, or one that was put aside', () => {
    const aside = open({ rows: 4 });
    aside.play(5);
    aside.newGame();
    for (const seed of range(50)) open({ ...classic, seed }).play(seed % 25);
    expect(open({ ...classic, seed: 0 }).is().moves).toEqual([0]);
    const again = open({ rows: 4 });
    again.reopen();
    expect(again.is().moves).toEqual([5]);
  });

  test('a move object that is used again, or holds a typed array, is saved as it was played', () => {
    const table = open({ seed: 1 }, {}, craps);
    const move = { type: 'roll', dice: Uint8Array.of(2, 2) };
    table.play(move);
    move.dice[0] = 3;
    table.play(move);
    const moves = [
      [2, 2],
      [3, 2],
    ].map((dice) => ({ type: 'roll', dice }));
    expect(table.is().moves).toEqual(moves);
    table.load(table.is().start, [moves[0], move]);
    move.dice[0] = 6;
    expect([table.is().moves, open({ seed: 1 }, {}, craps).is().moves]).toEqual([moves, moves]);
  });
});

describe('records are true', () => {
  test('a seed that is given is dealt, however many deals came before', () => {
    const session = open(classic);
    session.newGame();
    session.newGame();
    session.newGame({ ...classic, seed: 'tuesday' });
    expect(session.is().game).toEqual(toggle.create({ ...classic, seed: 'tuesday' }));
    session.newGame();
    expect(session.is().game).toEqual(toggle.create({ ...classic, seed: 'tuesday:1' }));
  });

  test('a hint after a restart marks the game that comes back, also where secrets were seen', () => {
    const session = open({ level: 'expert', seed: 1 }, {}, mines);
    session.play({ type: 'reveal', cell: 200 });
    session.restart();
    session.requestHint();
    session.reopen();
    expect(session.is()).toMatchObject({ moveCount: 1, helped: true });
  });
});
