// "Your own interface", "Controlled use" and "Sessions" in docs/embedding.md, for every game.
import { createSession } from '@lights/core/session';
import { act, render, renderHook, screen, waitFor } from '@testing-library/react';
import { StrictMode, useState } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { useSession } from '../index';
import { GAMES, press, shownCells } from '../testing/games';

const copy = (data) => JSON.parse(JSON.stringify(data));
const ACTIONS = [
  'play',
  'undo',
  'redo',
  'seek',
  'restart',
  'newGame',
  'newGameWith',
  'load',
  'reopen',
  'requestHint',
  'cancelHint',
  'markHelped',
];

describe.each(GAMES)('$kind', ({ parts: [Game, useGame], ...game }) => {
  const { rules, options, start, line, end, after, click } = game;
  const mount = (initialProps, useOwn = useGame) =>
    renderHook(useOwn, { initialProps, wrapper: StrictMode });

  test('the hook’s functions stay the same, and moves in one tick build on each other', () => {
    const { result, rerender } = mount(options);
    const first = result.current;
    act(() => line.forEach((move) => first.play(move)));
    expect(result.current).toMatchObject({ game: end, start, moves: line, ready: true });
    rerender({ ...options, seed: 'other' });
    expect(ACTIONS.filter((name) => !first[name] || first[name] !== result.current[name])).toEqual(
      [],
    );
  });

  test('a hint is a move that the rules allow, sets the mark, and goes with the next move', async () => {
    const { result } = mount(options);
    act(() => result.current.play(line[0]));
    act(() => result.current.requestHint());
    await waitFor(() => expect(result.current.hint).toBeDefined());
    expect(result.current).toMatchObject({ helped: true, thinking: false });
    act(() => result.current.play(result.current.hint.move));
    expect(result.current).toMatchObject({ moveCount: 2, hint: undefined, hintRequested: false });
  });

  test('load goes on from a given game, and newGameWith holds for later deals', () => {
    const { result } = mount({});
    act(() => result.current.load(start, line.slice(0, 2)));
    expect(result.current).toMatchObject({ game: after(2), canUndo: true });
    act(() => result.current.newGameWith(options));
    expect(result.current.game).toEqual(start);
    act(() => result.current.newGame());
    expect(result.current.game).toEqual(rules.create({ ...options, seed: `${options.seed}:1` }));
  });

  test('under a parent that copies each game, history and help go on', () => {
    const onEnd = vi.fn();
    const { result } = mount({}, () => {
      const [value, setValue] = useState(start);
      return useGame({ value, onChange: (next) => setValue(copy(next)), onEnd });
    });
    act(() => result.current.play(line[0]));
    act(() => result.current.undo());
    act(() => line.forEach((move) => result.current.play(move)));
    expect(result.current).toMatchObject({ game: end, moves: line, helped: true });
    expect(onEnd).toHaveBeenCalledTimes(game.ends ? 1 : 0);
  });

  test.runIf(game.ends)('an end is told only once the parent has taken it', () => {
    const heard = { onChange: vi.fn(), onEnd: vi.fn(), onWin: vi.fn() };
    const value = after(line.length - 1);
    const { result, rerender } = mount({ value, ...heard });
    act(() => result.current.play(line.at(-1)));
    act(() => result.current.play(line.at(-1)));
    expect(result.current).toMatchObject({ game: value, moveCount: 0 });
    expect([...heard.onEnd.mock.calls, ...heard.onWin.mock.calls]).toEqual([]);
    rerender({ value: heard.onChange.mock.calls[0][0], ...heard });
    expect(heard.onEnd.mock.calls).toMatchObject([[end, { moveCount: 1 }]]);
  });

  test.runIf(game.ends)(
    'a parent that takes the game off the page at its end still hears of it',
    () => {
      const onEnd = vi.fn();
      function Page() {
        const [value, setValue] = useState(start);
        return (
          rules.status(value) === 'playing' && (
            <Game value={value} onChange={setValue} onEnd={onEnd} />
          )
        );
      }
      render(<Page />);
      line.forEach(click);
      expect(onEnd).toHaveBeenCalledOnce();
    },
  );

  test('two views and a site’s own figures follow one session', () => {
    const session = createSession(rules, { options });
    const onMove = vi.fn();
    function Page() {
      return (
        <>
          <output data-testid="count">{useSession(session).moveCount}</output>
          <Game session={session} onMove={onMove} data-testid="one" />
          <Game session={session} readOnly data-testid="two" />
        </>
      );
    }
    render(<Page />, { wrapper: StrictMode });
    const before = shownCells(screen.getByTestId('two'));
    act(() => line.slice(0, 2).forEach((move) => session.play(move)));
    press('undo');
    expect(screen.getByTestId('count')).toHaveTextContent('1');
    expect(shownCells(screen.getByTestId('two'))).toEqual(shownCells(screen.getByTestId('one')));
    expect(shownCells(screen.getByTestId('two'))).not.toEqual(before);
    expect(onMove).toHaveBeenCalledTimes(2);
  });
});
