// "Saving" and "Servers" in docs/embedding.md, for every game.
import { act, render, renderHook, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { GAMES, shownCells } from '../testing/games';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const fire = (event) => act(() => dispatchEvent(event));

describe.each(GAMES)('$kind', ({ parts: [Game, useGame], ...game }) => {
  const { rules, options, start, line, end, after, click } = game;

  function mount(more) {
    const initialProps = { ...options, storageKey: 'game', ...more };
    const { result, ...rest } = renderHook(useGame, { initialProps, wrapper: StrictMode });
    const play = (...moves) => moves.forEach((move) => act(() => result.current.play(move)));
    return { now: () => result.current, play, ...rest };
  }

  test('nothing is stored without a key', () => {
    mount({ storageKey: undefined }).play(line[0]);
    expect(localStorage).toHaveLength(0);
  });

  test('a finished game resumes with its result, and fires no callback', () => {
    const first = mount();
    first.play(...line);
    first.unmount();
    const listener = vi.fn();
    const { now } = mount({ onChange: listener, onMove: listener, onEnd: listener });
    expect(now()).toMatchObject({ game: end, moves: line });
    expect(now().result?.moves).toEqual(game.ends ? line : undefined);
    expect(listener).not.toHaveBeenCalled();
  });

  test('a game waits while the key is used under other options, or for another value', () => {
    mount().play(line[0]);
    const other = mount({ seed: 'other' });
    other.play(game.nextMove(other.now().game));
    expect(mount().now().moves).toEqual([line[0]]);

    const owned = mount({ value: after(2) });
    owned.play(line[2]);
    owned.rerender({ ...options, storageKey: 'game', value: after(3) });
    expect(mount({ value: after(1) }).now()).toMatchObject({ start, moves: [line[0]] });
    expect(mount({ value: after(3) }).now()).toMatchObject({ start: after(2), moves: [line[2]] });
  });

  test.each([new StorageEvent('storage', { key: 'game' }), new Event('pageshow')])(
    'it takes up another page’s moves on $type',
    (event) => {
      const here = mount();
      here.play(line[0]);
      mount().play(line[1]);
      fire(event);
      expect(here.now().game).toEqual(after(2));
    },
  );

  test('a save with any field of its board missing stays where it is', () => {
    mount().play(line[0]);
    const { print, ...save } = JSON.parse(localStorage.getItem('game'));
    // Minesweeper works these two out again.
    const fields = Object.keys(start).filter((field) => !['safeLeft', 'lost'].includes(field));
    for (const field of fields) {
      const text = JSON.stringify({ ...save, print, start: { ...save.start, [field]: undefined } });
      localStorage.clear();
      localStorage.setItem('game', text);
      const { now, play, unmount } = mount();
      play(line[0], line[1]);
      expect([now().moveCount, localStorage.getItem('game')]).toEqual([2, text]);
      unmount();
    }
  });

  test('play goes on where storage is full, and the player is told', () => {
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new DOMException('full');
    });
    const onMove = vi.fn();
    render(<Game {...options} storageKey="game" onMove={onMove} />);
    line.slice(0, 2).forEach(click);
    expect(onMove).toHaveBeenLastCalledWith(line[1], after(2));
    expect(screen.getByRole('status')).toHaveTextContent('Not saved');
  });

  test('the clock counts the time on show, through a reload and a hidden page', () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const first = mount();
    first.play(line[0]);
    vi.advanceTimersByTime(5000);
    first.unmount();
    vi.advanceTimersByTime(60_000);
    const { now, play } = mount();
    vi.advanceTimersByTime(300);
    fire(new Event('pagehide'));
    vi.advanceTimersByTime(60_000);
    fire(new Event('pageshow'));
    vi.advanceTimersByTime(20);
    play(line[1]);
    expect(now().playedMs).toBe(5320);
  });

  test.each([
    ['a seed', options, true],
    ['a value', { value: after(1), storageKey: 'game' }, true],
    ['no seed', { ...options, seed: undefined }, false],
    ['a storage key', { ...options, storageKey: 'game' }, false],
  ])('with %s, the server’s HTML hydrates without a word', (_, props, isReal) => {
    const errors = vi.spyOn(console, 'error');
    const container = document.body.appendChild(document.createElement('div'));
    container.innerHTML = renderToString(<Game {...props} />);
    const sent = shownCells(container);
    expect(localStorage).toHaveLength(0);
    expect(container.querySelector('[style]')).toBeNull();
    expect(container.firstElementChild.hasAttribute('data-pending')).toBe(!isReal);
    render(<Game {...props} />, { container, hydrate: true });
    expect(container.firstElementChild).not.toHaveAttribute('data-pending');
    expect(shownCells(container)).toEqual(isReal ? sent : sent.map(() => expect.any(String)));
    expect(errors).not.toHaveBeenCalled();
  });

  test('with a seed, the first click on the server’s board counts', () => {
    const onMove = vi.fn();
    const container = document.body.appendChild(document.createElement('div'));
    container.innerHTML = renderToString(<Game {...options} />);
    render(<Game {...options} onMove={onMove} />, { container, hydrate: true });
    click(line[0]);
    expect(onMove.mock.calls).toEqual([[line[0], rules.play(start, line[0])]]);
  });
});
