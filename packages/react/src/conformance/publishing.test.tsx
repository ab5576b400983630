// `ranked` and `code` in docs/daily.md and docs/embedding.md, for every game.
import * as toggle from '@lights/core';
import * as chain from '@lights/core/chain';
import * as craps from '@lights/core/craps';
import * as dice from '@lights/core/dice';
import * as mines from '@lights/core/mines';
import { createSession } from '@lights/core/session';
import * as tiles from '@lights/core/tiles';
import { act, cleanup, render, renderHook } from '@testing-library/react';
import { createRef, StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { describe, expect, test, vi } from 'vitest';
import { Craps, Dice, TogglePuzzle, useBigChain, useMinesweeper, useTogglePuzzle } from '../index';
import { GAMES } from '../testing/games';

const ENGINES = { toggle, mines, chain, dice, craps, tiles };
const HELP = 'undo redo restart newGame hint solution chances settings best replay'.split(' ');
const offered = () =>
  [...document.querySelectorAll('[data-action]')].map(({ dataset }) => dataset.action);

describe.each(GAMES)('$kind', ({ parts: [Game, useGame], kind, ...game }) => {
  const { options, line, end, after, click } = game;

  function mount(props) {
    const ref = createRef();
    const whole = (more) => <Game controllerRef={ref} {...props} {...more} />;
    const { rerender } = render(whole(), { wrapper: StrictMode });
    return { handle: () => ref.current, update: (more) => rerender(whole(more)) };
  }

  test('ranked offers no help, goes on after a reload, and ends once', () => {
    const props = { ...options, ranked: true, onEnd: vi.fn() };
    mount(props);
    click(line[0]);
    expect(offered().filter((name) => HELP.includes(name))).toEqual([]);
    cleanup();
    mount(props);
    line.slice(1).forEach(click);
    cleanup();
    expect(mount(props).handle()).toMatchObject({ game: end, moves: line, helped: false });
    expect(props.onEnd).toHaveBeenCalledTimes(game.ends ? 1 : 0);
  });

  test('a ranked hook looks for no hint', () => {
    const { result } = renderHook(() => useGame({ ...options, ranked: true }));
    act(() => result.current.play(line[0]));
    act(() => ['requestHint', 'undo', 'restart', 'newGame'].forEach((n) => result.current[n]()));
    expect(result.current).toMatchObject({ game: after(1), hintRequested: false, thinking: false });
  });

  describe.runIf(kind in ENGINES)('code', () => {
    const codeAfter = (count) => ENGINES[kind].encode(after(count));

    test('gives the very game and no other, until the code changes', () => {
      const { handle, update } = mount({ code: codeAfter(1) });
      expect(handle().game).toEqual(after(1));
      expect(offered()).not.toContain('newGame');
      click(line[1]);
      update({ className: 'again' });
      expect(handle().game).toEqual(after(2));
      update({ code: codeAfter(0) });
      expect(handle().game).toEqual(after(0));
    });

    test('is drawn by a server, and its save comes after hydration', () => {
      const ref = createRef();
      const page = <Game code={codeAfter(0)} storageKey="room" controllerRef={ref} />;
      render(page);
      click(line[0]);
      cleanup();
      const container = document.body.appendChild(document.createElement('div'));
      container.innerHTML = renderToString(page);
      expect(container.querySelector('.lights')).not.toHaveAttribute('data-pending');
      const onRecoverableError = vi.fn();
      render(page, { container, hydrate: true, onRecoverableError });
      expect(ref.current.game).toEqual(after(1));
      expect(onRecoverableError).not.toHaveBeenCalled();
    });

    test('may be the whole link that it was shared by', () => {
      const { handle } = mount({ code: `https://example.org/lights/#/g/${codeAfter(1)}` });
      expect(handle().game).toEqual(after(1));
      const other = <Game code="https://example.org/lights/#/daily" />;
      expect(() => renderToString(other)).toThrow('This link holds no code');
    });

    test('that is damaged is refused, on a server too', () => {
      expect(() => renderToString(<Game code={codeAfter(0).slice(0, -2)} />)).toThrow(
        expect.objectContaining({ code: 'invalid-text' }),
      );
    });
  });
});

test.each([[Dice], [Craps]])('a game of pure chance refuses daily', (Game) => {
  expect(() => renderToString(<Game daily />)).toThrow('This game takes no daily');
  expect(renderToString(<Game daily={false} />)).toContain('data-game');
});

test('the solution, the chances and the best line are refused in a ranked hook', () => {
  const ranked = { seed: 1, ranked: true };
  const { result } = renderHook(() => [
    useTogglePuzzle(ranked),
    useMinesweeper(ranked),
    useBigChain(ranked),
  ]);
  act(() => {
    result.current[0].showSolution(true);
    result.current[1].showChances(true);
    result.current[2].findBest();
  });
  expect(result.current).toMatchObject([
    { solutionShown: false, solution: undefined },
    { chancesShown: false },
    { searching: false },
  ]);
});

test('ranked is refused beside a session that would give help', () => {
  const show = (ranked) =>
    renderToString(<TogglePuzzle ranked session={createSession(toggle.rules, { ranked })} />);
  expect(() => show(false)).toThrow('ranked needs a session that was created as ranked');
  expect(show(true)).not.toContain('data-action="hint"');
});

test('daily warns beside a session or a value, since only one of them can give the board', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  renderToString(<TogglePuzzle daily session={createSession(toggle.rules)} />);
  renderToString(<TogglePuzzle daily value={toggle.create()} />);
  expect(warn.mock.calls.flat()).toEqual([
    'Lights: daily does nothing beside a session.',
    'Lights: value does nothing beside daily.',
  ]);
  warn.mockRestore();
});
