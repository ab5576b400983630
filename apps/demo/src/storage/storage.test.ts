import { create, rules, solve } from '@lights/core';
import { createSession } from '@lights/core/session';
import { fingerprint, isInProgress } from '@lights/core/internal';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';

const RESULT = 'lights:v1:result:';
const GAME = 'lights:v1:game:';

const presses = (value, helped = false) => ({ measure: 'presses', value, helped });
const puzzle = create({ preset: 'classic', seed: 'stored', par: 6 });

/** The text that a session stores after these moves. */
function saveOf(moves, options = {}) {
  let text;
  const storage = {
    getItem: (key) => (key === 'lights:toggle' ? text : null),
    setItem: (_, value) => (text = value),
    removeItem() {},
  };
  const session = createSession(rules, { options, defaultStart: puzzle, storage, now: () => 1 });
  moves.forEach((move) => session.play(move));
  session.pause();
  return text;
}
const sessionAt = (route, config) =>
  createSession(rules, { storage: localStorage, storageKey: GAME + route, ...config });
const fileOf = (parts) =>
  JSON.stringify({ format: 'lights-progress', version: 1, results: {}, games: {}, ...parts });

/** The modules as a new tab would load them. */
async function openTab() {
  vi.resetModules();
  const modules = [
    import('./results'),
    import('./shelf'),
    import('../progress/backup'),
    import('./saves'),
    import('./settings'),
    import('./rounds'),
  ];
  return Object.assign({}, ...(await Promise.all(modules)));
}

// Fake, so that the stores' delayed clean-up does not outlive the test's window.
beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout'] }));
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  localStorage.clear();
});

describe('results', () => {
  test('the best stays, and any win without help beats one with it', async () => {
    const { results } = await openTab();
    for (const best of [presses(3, true), presses(9), presses(7), presses(8), presses(2, true)]) {
      results.put('campaign/1', best);
    }
    for (const value of [5, 9, 7])
      results.put('tiles/score', { measure: 'score', value, helped: false });
    expect((await openTab()).results.items.get()).toEqual({
      'campaign/1': presses(7),
      'tiles/score': { measure: 'score', value: 9, helped: false },
    });
  });

  test('a tab that has not heard of another’s result does not remove it', async () => {
    const [first, second] = [await openTab(), await openTab()];
    second.results.items.get();
    first.results.put('campaign/1', presses(1));
    second.results.put('campaign/2', presses(2));
    expect(Object.keys((await openTab()).results.items.get())).toEqual([
      'campaign/1',
      'campaign/2',
    ]);
  });

  test('one that cannot be read is kept, and the next goes beside it', async () => {
    localStorage.setItem(`${RESULT}campaign/1`, '{"from":"the future"');
    (await openTab()).results.put('campaign/1', presses(4));
    expect(localStorage.getItem(`${RESULT}campaign/1`)).toBe('{"from":"the future"');
    expect((await openTab()).results.items.get()).toEqual({ 'campaign/1': presses(4) });
  });

  test('one can be removed, and what cannot be read beside it stays', async () => {
    localStorage.setItem(`${RESULT}campaign/1`, '?');
    const { results } = await openTab();
    results.putAll({ 'campaign/1': presses(4), 'campaign/2': presses(4) });
    results.remove(['campaign/1']);
    expect((await openTab()).results.all()).toEqual({ 'campaign/2': presses(4) });
    expect(localStorage.getItem(`${RESULT}campaign/1`)).toBe('?');
  });

  test('a day solved on its date stays so, whichever result is the better', async () => {
    const { better } = await openTab();
    const late = { ...presses(5), offDate: true };
    expect([better(late, presses(9)), better(presses(9), late)]).toEqual([presses(5), presses(5)]);
    expect(better({ ...late, value: 9 }, late)).toEqual(late);
  });

  test('a win in one move has no time, and any timed win replaces it', async () => {
    const { better, formatBest } = await openTab();
    const [none, quick] = [0, 30].map((value) => ({ measure: 'time', value, helped: false }));
    expect([none, quick].map(formatBest)).toEqual(['won in one move', '0.1 s']);
    expect([better(none, quick), better(quick, none)]).toEqual([quick, quick]);
  });

  test('the browser is asked to keep storage at the first result, and only then', async () => {
    const persist = vi.fn(async () => true);
    vi.stubGlobal('navigator', { storage: { persist } });
    const { results } = await openTab();
    results.putAll({});
    expect(persist).not.toHaveBeenCalled();
    results.put('campaign/1', presses(4));
    results.put('campaign/2', presses(4));
    expect(persist).toHaveBeenCalledOnce();
  });

  test('with storage full, they last for the visit and can be exported', async () => {
    vi.stubGlobal('localStorage', Object.freeze({}));
    const { results, saveFailed, exportProgress } = await openTab();
    results.put('campaign/1', presses(4));
    expect(saveFailed.get()).toBe(true);
    expect(JSON.parse(exportProgress()).results).toEqual({ 'campaign/1': presses(4) });
  });
});

describe('import', () => {
  test('takes the most results that a file may hold in one change', async () => {
    const { importProgress, results } = await openTab();
    const many = Array.from({ length: 10_000 }, (_, level) => [
      `daily/${new Date(level * 864e5 - 3e11).toISOString().slice(0, 10)}`,
      presses(30),
    ]);
    const heard = vi.fn();
    const stop = results.items.listen(heard);
    importProgress(fileOf({ results: Object.fromEntries(many) }));
    stop();
    expect(localStorage).toHaveLength(10_000);
    expect(heard.mock.calls.length).toBeLessThan(3);
  });

  test('opens a file of version 1', async () => {
    const { importProgress, results, savedGames } = await openTab();
    const game =
      '{"version":1,"start":{"kind":"toggle","rows":1,"cols":4,"states":2,"pattern":"plus","wrap":false,"holes":[],"litOnly":false,"goal":"off","cells":[1,1,1,1]},"moves":[0],"cursor":1,"helped":false,"options":"{}","deals":0,"playedMs":0}';
    importProgress(
      `{"format":"lights-progress","version":1,"results":{"daily/2025-01-03":{"measure":"presses","value":7,"helped":false}},"games":{"/lesson":${JSON.stringify(game)}}}`,
    );
    expect(results.items.get()).toEqual({ 'daily/2025-01-03': presses(7) });
    expect(savedGames()[0].save.timeline.game.cells).toEqual([0, 0, 1, 1]);
  });

  test('takes a game only where that loses no move and no unreadable save', async () => {
    const ours = {
      '/a': saveOf([1]),
      '/b': saveOf([1, 2, 3]),
      '/c': saveOf([4]),
      '/d': saveOf([]),
      '/e': 'junk',
    };
    for (const [route, text] of Object.entries(ours)) localStorage.setItem(GAME + route, text);
    const theirs = saveOf([1, 2]);
    const games = {
      ...Object.fromEntries(Object.keys(ours).map((route) => [route, theirs])),
      '/f': '{}',
    };
    const { importProgress, exportProgress } = await openTab();
    expect(importProgress(fileOf({ games }))).toMatchObject({
      taken: { game: 3 },
      leftOut: { clash: ['c'], unreadable: ['f'] },
    });
    expect(JSON.parse(exportProgress()).games).toEqual({
      ...ours,
      '/a': theirs,
      '/d': theirs,
      '/e~': theirs,
    });
  });

  test('leaves out each result that no play could give', async () => {
    const score = (value) => ({ measure: 'score', value, helped: false });
    const time = { measure: 'time', value: 900, helped: false };
    const possible = {
      'campaign/48': presses(15),
      'play/classic/5x5/7': time,
      'mines/easy/no-guessing': time,
      'mines/3x3/1-mines': time,
      'chain/2x2/1-colours/standard-scoring': score(1004),
      'dice/2d6': score(12),
      'craps/most-chips': score(0),
      'tiles/score': score(70),
    };
    const impossible = {
      'campaign/47': presses(5),
      'campaign/1': presses(0),
      'campaign/2': score(9),
      'campaign/49': presses(20),
      'daily/2027-13-45': presses(20),
      'daily/2999-01-01': presses(20),
      'daily/2025-01-03': presses(6),
      'play/classic/500x5': time,
      'mines/3x3/9-mines': time,
      'chain/2x2/4-colours': score(13),
      'dice/3d6': score(19),
      'poker/score': score(1),
    };
    const { importProgress, results } = await openTab();
    const report = importProgress(fileOf({ results: { ...possible, ...impossible } }));
    expect(report.leftOut.impossible).toHaveLength(Object.keys(impossible).length);
    expect(results.all()).toEqual(possible);
  });

  test('an export brings back finished boards, kept games, rounds and the appearance', async () => {
    const here = await openTab();
    localStorage.setItem(`${GAME}/g/won`, saveOf(solve(puzzle).moves));
    for (const rows of [4, 5]) sessionAt('/lesson', { options: { rows, seed: 1 } }).play(0);
    here.scheme.set('dark');
    here.sound.set(false);
    here.look.set({ colors: [null, '#123456'], images: ['data:image/png;base64,AA=='] });
    here.recordRound('mines/easy', 7, 'won');
    const file = here.exportProgress();

    localStorage.clear();
    const there = await openTab();
    expect(there.importProgress(file).taken).toMatchObject({ game: 2, board: 1, setting: 3 });
    expect(there.importProgress(file).taken).toMatchObject({ game: 0, board: 0, setting: 0 });
    expect(there.sound.value.get()).toBe(false);
    expect(there.look.value.get().colors).toEqual([null, '#123456']);
    expect(there.scheme.value.get()).toBe('dark');
    expect(there.talliesOf(there.rounds.all()).get('mines/easy').played).toBe(1);
    for (const rows of [4, 5]) {
      expect(sessionAt('/lesson', { options: { rows, seed: 1 } }).getSnapshot().moves).toEqual([0]);
    }
  });

  test('a choice made here stays, and no image is taken from another host', async () => {
    const { importProgress, scheme, theme, look } = await openTab();
    scheme.set('light');
    for (const picked of [
      { colors: [], images: ['https://elsewhere.example/a.png'] },
      { colors: ['url(//elsewhere.example/a.png)'], images: [] },
    ]) {
      const appearance = { scheme: 'dark', theme: 'neon', look: picked };
      const file = JSON.parse(fileOf({ appearance }));
      const { leftOut } = importProgress(JSON.stringify({ ...file, checksum: fingerprint(file) }));
      expect(leftOut).toEqual({ address: ['Settings: look'] });
    }
    expect([scheme, theme, look].map(({ value }) => value.get())).toEqual([
      'light',
      'neon',
      { colors: [], images: [] },
    ]);
  });

  test('a game under any link, and a setting of any name, comes back', async () => {
    const { exportProgress, importProgress } = await openTab();
    const ending = fc.string({ unit: 'grapheme' }).filter((text) => !text.endsWith('~'));
    fc.assert(
      fc.property(ending, fc.jsonValue(), (text, value) => {
        localStorage.clear();
        localStorage.setItem(`${GAME}/g/toggle1_x.${text}`, saveOf([1]));
        localStorage.setItem(`lights:v1:new-page:${text}`, JSON.stringify(value));
        const [before, file] = [{ ...localStorage }, exportProgress()];
        localStorage.clear();
        expect(importProgress(file).leftOut).toEqual({});
        expect({ ...localStorage }).toEqual(before);
      }),
      { seed: 3, numRuns: 40 },
    );
  });

  test.each([
    ['before the first move, over an untouched board', [], []],
    ['onto a game that has gone further', [], [1, 2]],
    ['with a game that has gone further', [1, 2], [1]],
  ])('a hint’s mark is carried %s', async (_, helpedMoves, otherMoves) => {
    const other = saveOf(otherMoves);
    const helped = JSON.stringify({ ...JSON.parse(saveOf(helpedMoves)), helped: true });
    const { importProgress, savedGames, tidySaves } = await openTab();
    for (const [ours, theirs] of [
      [other, helped],
      [helped, other],
    ]) {
      localStorage.setItem(`${GAME}/campaign/1`, ours);
      importProgress(fileOf({ games: { '/campaign/1': theirs } }));
      tidySaves('/');
      const cursor = Math.max(helpedMoves.length, otherMoves.length);
      expect(savedGames()[0].save.timeline).toMatchObject({ helped: true, cursor });
    }
  });

  test('a clock that ran at the export is not counted on from', async () => {
    let time = 1000;
    const config = { defaultStart: puzzle, now: () => time };
    const session = sessionAt('/lesson', config);
    session.play(1);
    time += 2000;
    session.play(2);
    const file = (await openTab()).exportProgress();
    localStorage.clear();
    time += 30_000;
    (await openTab()).importProgress(file);
    expect(sessionAt('/lesson', config).getSnapshot().playedMs).toBe(2000);
  });

  test('a new file is refused with any one character changed, but not for its layout', async () => {
    const { results, exportProgress, importProgress } = await openTab();
    results.put('campaign/48', presses(25));
    localStorage.setItem(`${GAME}/lesson`, saveOf([1]));
    const file = exportProgress();
    for (let at = 0; at < file.length; at++) {
      const changed = file.slice(0, at) + (file[at] === '1' ? '2' : '1') + file.slice(at + 1);
      expect(() => importProgress(changed)).toThrow(/changed|newer/);
    }
    const reordered = Object.fromEntries(Object.entries(JSON.parse(file)).reverse());
    expect(importProgress(JSON.stringify(reordered, null, 2)).taken.result).toBe(1);
  });

  const endless = JSON.stringify({
    start: { kind: 'toggle', cells: Array(40_000).fill(0) },
    moves: Array(20_000).fill(0),
  });

  test.each([
    ['{"format":"lights-pro', /cut short/],
    [fileOf({ version: 2 }), /newer version/],
    [fileOf({ games: 7 }), /damaged, at games/],
  ])('refuses bad file %#, and stores nothing of it', async (text, message) => {
    const { importProgress } = await openTab();
    expect(() => importProgress(text)).toThrow(message);
    expect(localStorage).toHaveLength(0);
  });

  test('an odd entry is left out and named, and the rest is taken', async () => {
    const { importProgress } = await openTab();
    const file = fileOf({
      results: { 'campaign/1': presses(1), 'campaign/2': presses(-1) },
      games: {
        '//elsewhere.example': saveOf([1]),
        '/chain': endless,
        '/dice': 7,
        '/lesson': saveOf([1]),
      },
    });
    expect(importProgress(file)).toMatchObject({
      taken: { result: 1, game: 1 },
      leftOut: {
        unreadable: ['Campaign: level 2', 'Play: Elsewhere.example', 'Dice'],
        tooLong: ['Big Chain'],
      },
    });
    expect(localStorage).toHaveLength(2);
  });

  test('a changed file is merged or refused in words, and never spoils what is here', async () => {
    const { importProgress, results, savedGames } = await openTab();
    const file = fileOf({
      results: { 'campaign/1': presses(5) },
      games: { '/lesson': saveOf([1, 2]) },
    });
    importProgress(file);
    fc.assert(
      fc.property(
        fc.nat(file.length),
        fc.constantFrom('', '0', '-1', '"', '[]', 'null', '9e99', '~'),
        (at, junk) => {
          try {
            importProgress(file.slice(0, at) + junk + file.slice(at + 1));
          } catch (error) {
            expect(error.message).toMatch(/^Th(is|e) .*file/);
          }
        },
      ),
      { seed: 7, numRuns: 600 },
    );
    expect(results.items.get()['campaign/1'].value).toBeLessThanOrEqual(5);
    expect(savedGames().every(({ save }) => save)).toBe(true);
    expect(localStorage.getItem(`${GAME}/lesson`)).toBe(saveOf([1, 2]));
  });
});

test('tidying drops only boards that were never played or are over', async () => {
  const saves = {
    '/g/played': saveOf([1]),
    '/g/unreadable': '{',
    '/g/open': saveOf([]),
    '/lesson': saveOf([]),
    '/g/untouched': saveOf([]),
    '/g/won': saveOf(solve(puzzle).moves),
  };
  for (const [route, text] of Object.entries(saves)) localStorage.setItem(GAME + route, text);
  const { tidySaves, savedGames } = await openTab();
  tidySaves('/g/open');
  expect(savedGames().map(({ route }) => route)).toEqual([
    '/g/open',
    '/g/played',
    '/g/unreadable',
    '/lesson',
  ]);
});

test('games kept under other options are listed, discarded and tidied one by one', async () => {
  const open = (rows) => sessionAt('/g/many', { options: { rows, seed: 1 } });
  open(4);
  for (const rows of [5, 6, 7]) open(rows).play(0);
  const { savedGames, tidySaves, discard } = await openTab();
  const rowsOf = () => savedGames().map(({ save }) => save.timeline.game.rows);
  expect(rowsOf()).toEqual([7, 6, 5, 4]);
  tidySaves('/');
  expect(savedGames().every(({ save }) => isInProgress(save.timeline))).toBe(true);
  discard(savedGames()[1]);
  expect(rowsOf()).toEqual([7, 5]);
  discard(savedGames()[0]);
  expect(open(5).getSnapshot().moves).toEqual([0]);
});
