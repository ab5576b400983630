import { afterEach, expect, test, vi } from 'vitest';
import { runTask } from './runner';

afterEach(() => vi.restoreAllMocks());

/** A game whose search uses up all its time, and whose workers answer only when told to. */
function setUp() {
  let time = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => time);
  const tasks = {
    search(input, { timeMs = 1000 }) {
      time += input === 'easy' ? 1 : timeMs;
      return { timeMs };
    },
  };
  const workers = [];
  const workplace = {
    load: vi.fn(async () => ({ tasks })),
    spawn: vi.fn(() => {
      const worker = { postMessage: ({ input }) => (worker.input = input), terminate() {} };
      workers.push(worker);
      return worker;
    }),
  };
  return {
    workplace,
    workers,
    search: (input, options) => runTask(workplace, 'search', input, options),
    expectRunning: (inputs) => expect.poll(() => workers.map(({ input }) => input)).toEqual(inputs),
  };
}

const answer = (worker, value) => worker.onmessage({ data: { type: 'result', value } });
const refuse = () => {
  throw new Error('No workers here');
};

test.each([true, false])(
  'a hint starts while three searches run (background: %s)',
  async (background) => {
    const { search, expectRunning } = setUp();
    for (const input of ['a', 'b', 'c']) search(input, { background });
    search('hint');
    await expectRunning(['a', 'b', 'c', 'hint']);
  },
);

test('input in proxies reaches the worker as data that can be sent', async () => {
  const { search, workers, expectRunning } = setUp();
  const game = { cells: [0, 1], counts: new Uint8Array([2]), goal: null };
  search(new Proxy({ ...game, cells: new Proxy(game.cells, {}) }, {}));
  await expectRunning([game]);
  expect(() => structuredClone(workers[0].input)).not.toThrow();
});

test('background work takes turns, and a cancelled job loses its turn', async () => {
  const { search, workers, expectRunning } = setUp();
  const cancel = new AbortController();
  for (const input of ['a', 'b', 'c']) search(input, { background: true });
  const cancelled = search('d', { background: true, signal: cancel.signal });
  search('e', { background: true });
  search('hint');
  await expectRunning(['a', 'b', 'c', 'hint']);
  cancel.abort('enough');
  await expect(cancelled).rejects.toBe('enough');
  answer(workers[1]);
  await expectRunning(['a', 'e', 'c', 'hint']);
});

test('after a worker fails to load, the page answers in full and the next job gets a worker', async () => {
  const { search, workers, expectRunning } = setUp();
  const first = search('a', { timeMs: 5000 });
  await expectRunning(['a']);
  workers[0].onerror(new Event('error'));
  expect(await first).toEqual({ timeMs: 5000 });
  const second = search('b');
  await expectRunning(['a', 'b']);
  answer(workers[1], 'from a worker');
  expect(await second).toBe('from a worker');
});

test('on the page, background work is brief and says when that cut it short', async () => {
  const { search, workplace } = setUp();
  workplace.spawn.mockImplementation(refuse);
  const options = { timeMs: 5000, background: true };
  expect(await search('hard', options)).toEqual({ timeMs: 150, cut: true });
  expect(await search('easy', options)).toEqual({ timeMs: 150 });
  expect(await search('hard', { ...options, timeMs: 100 })).toEqual({ timeMs: 100 });
});

test('a solver that does not load gives a plain message, and is tried again', async () => {
  const { search, workplace } = setUp();
  workplace.spawn.mockImplementation(refuse);
  workplace.load.mockRejectedValueOnce(new TypeError('Importing a module script failed.'));
  await expect(search('a')).rejects.toThrow('A part of the game did not load.');
  expect(await search('a')).toEqual({ timeMs: 1000 });
});
