import { create, rules, solve } from '@lights/core';
import { begin, record, save } from '@lights/core/timeline';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';

const RESULT = 'lights:v1:result:';
const GAME = 'lights:v1:game:';

const presses = (value, helped = false) => ({ measure: 'presses', value, helped });
const puzzle = create({ preset: 'classic', seed: 'stored', par: 6 });
const saveOf = (moves) =>
  JSON.stringify(save(moves.reduce((line, move) => record(rules, line, move), begin(puzzle))));
const fileOf = (parts) =>
  JSON.stringify({ format: 'lights-progress', version: 1, results: {}, games: {}, ...parts });

/** The modules as a new tab would load them. */
async function openTab() {
  vi.resetModules();
  const modules = [import('./results'), import('./shelf'), import('./backup'), import('./saves')];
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
    const many = Array.from({ length: 10_000 }, (_, level) => [`campaign/${level}`, presses(3)]);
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
      '{"version":1,"start":{"kind":"toggle","rows":1,"cols":4,"states":2,"pattern":"plus","wrap":false,"holes":[],"litOnly":false,"goal":"off","cells":[1,1,1,1]},"moves":[0],"cursor":1,"helped":false}';
    importProgress(
      `{"format":"lights-progress","version":1,"results":{"daily/2027-01-01":{"measure":"presses","value":7,"helped":false}},"games":{"/lesson":${JSON.stringify(game)}}}`,
    );
    expect(results.items.get()).toEqual({ 'daily/2027-01-01': presses(7) });
    expect(savedGames()[0].timeline.game.cells).toEqual([0, 0, 1, 1]);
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
      games: 3,
      clashes: 1,
      unreadable: 1,
    });
    expect(JSON.parse(exportProgress()).games).toEqual({
      ...ours,
      '/a': theirs,
      '/d': theirs,
      '/e~': theirs,
    });
  });

  const endless = JSON.stringify({
    start: { kind: 'toggle', cells: Array(40_000).fill(0) },
    moves: Array(20_000).fill(0),
  });

  test.each([
    ['{"format":"lights-pro', /cut short/],
    [fileOf({ version: 2 }), /newer version/],
    [
      fileOf({ results: { 'campaign/1': presses(1), 'campaign/2': presses(-1) } }),
      /campaign\/2.value/,
    ],
    [fileOf({ games: { '//elsewhere.example': saveOf([1]) } }), /damaged/],
    [fileOf({ games: { '/lesson': endless } }), /too long/],
  ])('refuses bad file %#, and stores nothing of it', async (text, message) => {
    const { importProgress } = await openTab();
    expect(() => importProgress(text)).toThrow(message);
    expect(localStorage).toHaveLength(0);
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
    expect(savedGames().every(({ timeline }) => timeline)).toBe(true);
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
