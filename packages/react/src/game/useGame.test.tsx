import { create, play } from '@lights/core';
import { act, renderHook } from '@testing-library/react';
import { StrictMode, useState } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { useTogglePuzzle } from '../toggle';

const ONE_PRESS = [0, 1, 0, 1, 1, 1, 0, 1, 0];
const classic = { preset: 'classic', seed: 'hook' };
const clone = (data) => JSON.parse(JSON.stringify(data));

function mount(initialProps, useOwn = useTogglePuzzle) {
  const { result, rerender, unmount } = renderHook(useOwn, { initialProps, wrapper: StrictMode });
  return {
    now: () => result.current,
    /** Calls an action once for each argument, each in a tick of its own. */
    run: (name, ...args) =>
      (args.length ? args : [undefined]).forEach((arg) => act(() => result.current[name](arg))),
    rerender,
    unmount,
  };
}

describe('on its own', () => {
  test('controllerRef follows the game, and acts on it', () => {
    const controllerRef = { current: null };
    const { now, run, unmount } = mount({ ...classic, controllerRef }, useTogglePuzzle);
    run('play', 3);
    expect(controllerRef.current).toMatchObject({ start: create(classic), moves: [3] });
    act(() => controllerRef.current.undo());
    expect(now().moves).toEqual([]);
    unmount();
    expect(controllerRef.current).toBeNull();
  });

  test('controllerRef may be a state setter', () => {
    const { now } = mount({}, () => {
      const [handle, controllerRef] = useState();
      useTogglePuzzle({ ...classic, controllerRef });
      return handle;
    });
    act(() => now().play(3));
    expect(now().canUndo).toBe(true);
  });

  test('moves in one tick build on each other, and undo, redo and restart walk them', () => {
    const { now, run } = mount(classic);
    act(() => [0, 7].forEach(now().play));
    expect(now().game).toEqual([0, 7].reduce(play, create(classic)));
    expect(now()).toMatchObject({ moves: [0, 7], helped: false });
    run('undo');
    expect(now()).toMatchObject({ moves: [0], helped: true, canRedo: true });
    run('redo');
    expect(now()).toMatchObject({ moveCount: 2, canRedo: false });
    run('restart');
    expect(now()).toMatchObject({ game: create(classic), moves: [], canUndo: false });
  });

  test('each callback fires once, from the move and not from a redo', () => {
    const heard = { onChange: vi.fn(), onMove: vi.fn(), onWin: vi.fn(), onEnd: vi.fn() };
    const { now, run } = mount({ cells: ONE_PRESS, ...heard });
    run('play', 4, 4);
    run('undo');
    run('redo');
    expect(heard.onMove.mock.calls).toEqual([[4, now().game]]);
    expect(heard.onWin).toHaveBeenCalledOnce();
    expect(heard.onEnd.mock.calls).toMatchObject([[now().game, { status: 'won', moveCount: 1 }]]);
    expect(heard.onChange.mock.calls.map(([, change]) => change)).toEqual(
      ['move', 'undo', 'redo'].map((cause) => ({ cause, move: 4 })),
    );
  });

  test('an equal inline option is no change, a new callback is used, and a changed option deals', () => {
    const onMove = vi.fn();
    const { now, run, rerender } = mount({ ...classic, holes: [12] });
    run('play', 0);
    rerender({ ...classic, holes: [12], onMove });
    run('play', 1);
    expect([now().moveCount, onMove.mock.calls.length]).toEqual([2, 1]);
    rerender({ ...classic, holes: [11] });
    expect(now()).toMatchObject({ moveCount: 0, game: { holes: [11] } });
  });

  test('New game under a seed goes through the same boards each time', () => {
    const boards = () => {
      const { now, run } = mount(classic);
      return [0, 1, 2].map(() => (run('newGame'), now().game.cells.join('')));
    };
    expect(boards()).toEqual(boards());
    expect(new Set(boards()).size).toBe(3);
  });

  test('New game is not offered for a given board, and follows a defaultValue’s rules', () => {
    const given = mount({ cells: ONE_PRESS });
    given.run('newGame');
    expect(given.now()).toMatchObject({ canDeal: false, game: { cells: ONE_PRESS } });
    const like = mount({ defaultValue: create({ preset: 'tricolor' }) });
    like.run('newGame');
    expect(like.now().game).toMatchObject({ rows: 5, states: 3, goal: 'off' });
  });

  test('newGame deals the options that it is given, and takes no event or game for them', () => {
    const { now, run } = mount(classic);
    run('newGame', new Event('click'), { type: 'press' }, create({ rows: 4 }));
    expect(now().dealtBy).toEqual({ ...classic, seed: 'hook:3' });
    run('newGame', { ...classic, seed: 'tuesday' });
    expect(now().game).toEqual(create({ ...classic, seed: 'tuesday' }));
  });

  test('newGame refuses a misspelt option, and keeps the game', () => {
    const { now } = mount(classic);
    expect(() => now().newGame({ rows: 4, colums: 4 })).toThrow('There is no option "colums"');
    expect(() => now().newGame({ prest: 'mini' })).toThrow('Did you mean "preset"?');
    expect(now().game).toEqual(create(classic));
  });

  test('newGameWith holds for later deals', () => {
    const { now, run } = mount({});
    run('newGameWith', { rows: 4 });
    run('newGame');
    expect(now().game.rows).toBe(4);
  });

  test('readOnly refuses moves', () => {
    const { now, run } = mount({ ...classic, readOnly: true });
    run('play', 0);
    expect(now().game).toEqual(create(classic));
  });

  test('a move that lands while the page is hidden leaves the clock stopped', () => {
    const { now, run } = mount(classic);
    const visibility = vi.spyOn(document, 'visibilityState', 'get');
    function turn(state) {
      visibility.mockReturnValue(state);
      act(() => document.dispatchEvent(new Event('visibilitychange')));
    }
    turn('hidden');
    run('play', 0);
    const whileHidden = now().runningSince;
    turn('visible');
    visibility.mockRestore();
    expect(whileHidden).toBeUndefined();
    expect(now().runningSince).toBeDefined();
  });

  test('the clock runs from the first move to the last', () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const { now, run } = mount({ cells: ONE_PRESS });
    for (const cell of [0, 0, 4]) {
      vi.advanceTimersByTime(1000);
      run('play', cell);
    }
    vi.useRealTimers();
    expect(now()).toMatchObject({ playedMs: 2000, runningSince: undefined });
  });
});

describe('under a parent', () => {
  const start = create(classic);

  test('history goes on through a parent that copies each game', () => {
    const { now, run } = mount({}, () => {
      const [value, setValue] = useState(start);
      return useTogglePuzzle({ value, onChange: (game) => setValue(clone(game)) });
    });
    act(() => [0, 1].forEach(now().play));
    run('play', 2);
    run('undo');
    expect(now()).toMatchObject({ game: [0, 1].reduce(play, start), moves: [0, 1], canRedo: true });
  });

  test('the value may be a new copy in every render', () => {
    const { now, run } = mount({}, () => {
      const [text, setText] = useState(JSON.stringify(start));
      const onChange = (game) => setText(JSON.stringify(game));
      return useTogglePuzzle({ value: JSON.parse(text), onChange });
    });
    run('play', 0, 1);
    expect(now().moves).toEqual([0, 1]);
  });

  test('a save of another game stays until the value is played', () => {
    mount({ storageKey: 'game' }).run('play', 0);
    const saved = localStorage.getItem('game');
    mount({ value: start, storageKey: 'game' });
    act(() => void dispatchEvent(new StorageEvent('storage', { key: 'game' })));
    expect(localStorage.getItem('game')).toBe(saved);
  });

  test('an ignored move leaves no trace', () => {
    const onChange = vi.fn();
    const { now, run } = mount({ value: start, onChange });
    run('play', 0, 1);
    expect(now()).toMatchObject({ game: start, moveCount: 0 });
    expect(onChange.mock.lastCall[0]).toEqual(play(start, 1));
  });

  test('a delayed move joins the history when it comes, and any other value starts a new one', () => {
    const onChange = vi.fn();
    const { now, run, rerender } = mount({ value: start, onChange });
    for (const cell of [0, 1]) {
      run('play', cell);
      rerender({ value: clone(now().game), onChange });
      rerender({ value: clone(onChange.mock.lastCall[0]), onChange });
    }
    expect(now().moves).toEqual([0, 1]);
    rerender({ value: play(start, 0), onChange });
    expect(now()).toMatchObject({ game: play(start, 0), moves: [] });
  });

  test('a restart that leaves the value as it is still clears the history', () => {
    const { now, run } = mount({}, () => {
      const [value, onChange] = useState(start);
      return useTogglePuzzle({ value, onChange });
    });
    run('play', 0, 0);
    run('restart');
    expect(now().moveCount).toBe(0);
  });
});

describe('with a storageKey', () => {
  const props = { preset: 'classic', storageKey: 'game' };

  test('nothing is stored without one', () => {
    mount(classic).run('play', 0);
    expect(localStorage).toHaveLength(0);
  });

  test('a game resumes with its history, and fires no callback', () => {
    const first = mount(props);
    first.run('play', 0, 1, 2);
    first.run('undo');
    first.unmount();
    const onMove = vi.fn();
    const { now, run } = mount({ ...props, onMove });
    expect(now()).toMatchObject({ game: first.now().game, moves: [0, 1], helped: true });
    run('redo');
    expect(now().moves).toEqual([0, 1, 2]);
    expect(onMove).not.toHaveBeenCalled();
  });

  test('other options deal anew, and the old game is lost only once the new one is played', () => {
    mount(props).run('play', 0);
    const other = mount({ ...props, preset: 'mini' });
    expect(other.now()).toMatchObject({ moveCount: 0, game: { rows: 4 } });
    expect(mount(props).now().moves).toEqual([0]);
    other.run('play', 3);
    expect(mount({ ...props, preset: 'mini' }).now().moves).toEqual([3]);
  });

  test.each(['{"version":2}', 'null', '{oops'])(
    '%s is kept, and play is saved beside it',
    (text) => {
      localStorage.setItem('game', text);
      mount(props).run('play', 3);
      expect(localStorage.getItem('game')).toBe(text);
      expect(mount(props).now().moves).toEqual([3]);
    },
  );

  test.each(['getItem', 'setItem'])('play goes on when %s throws', (method) => {
    const spy = vi.spyOn(Storage.prototype, method).mockImplementation(() => {
      throw new DOMException('refused');
    });
    const { now, run } = mount(props);
    run('play', 0);
    spy.mockRestore();
    expect(now()).toMatchObject({ moveCount: 1, saveFailed: true });
  });

  test('another key with nothing in it starts at the defaultValue', () => {
    const { now, run, rerender } = mount({ storageKey: 'one', defaultValue: create(classic) });
    run('play', 0);
    const defaultValue = create({ preset: 'mini' });
    rerender({ storageKey: 'two', defaultValue });
    expect(now()).toMatchObject({ game: defaultValue, moves: [] });
  });

  test('the winning move is saved though its callback moves on to another game', () => {
    const { run } = mount({}, () => {
      const [storageKey, setKey] = useState('one');
      return useTogglePuzzle({ cells: ONE_PRESS, storageKey, onWin: () => setKey('two') });
    });
    run('play', 4);
    expect(mount({ cells: ONE_PRESS, storageKey: 'one' }).now().status).toBe('won');
  });

  test('what a later version writes in another tab is kept', () => {
    const { run } = mount(props);
    localStorage.setItem('game', '{"version":2}');
    act(() => void dispatchEvent(new StorageEvent('storage', { key: 'game' })));
    run('play', 1);
    expect(localStorage.getItem('game')).toBe('{"version":2}');
    expect(mount(props).now().moves).toEqual([1]);
  });

  test('it follows another tab', () => {
    const here = mount(props);
    const there = mount(props);
    there.run('play', 5);
    act(() => void dispatchEvent(new StorageEvent('storage', { key: 'game' })));
    here.run('play', 6);
    expect(mount(props).now().moves).toEqual([5, 6]);
  });
});
