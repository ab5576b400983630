import { act, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { Minesweeper, TogglePuzzle } from '../index';
import { button, cellAt, shownStat } from '../testing/board';
import { GAMES, press } from '../testing/games';

const renders = vi.hoisted(() => ({ frame: 0, toolbar: 0 }));
vi.mock('../labels/useWarmIntl', () => ({ useWarmIntl: () => renders.frame++ }));
vi.mock('./Toolbar', async (original) => {
  const { Toolbar } = await original();
  return { Toolbar: (props) => (renders.toolbar++, Toolbar(props)) };
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test.each(GAMES.filter(({ kind }) => kind !== 'craps'))(
  'a move of $kind renders neither the frame nor the toolbar',
  ({ parts: [Game], options, line, click }) => {
    render(<Game {...options} />);
    click(line[0]);
    const before = { ...renders };
    click(line[1]);
    expect(before.frame).toBeGreaterThan(0);
    expect(renders).toEqual(before);
  },
);

test('Reopen stays in the menu, also after a reload', () => {
  const game = <TogglePuzzle preset="classic" storageKey="game" />;
  const { unmount } = render(game);
  expect(screen.queryByRole('button', { name: 'Menu' })).toBeNull();
  fireEvent.click(cellAt(0));
  press('newGame');
  unmount();
  render(game);
  fireEvent.click(button('Menu'));
  fireEvent.click(button('Reopen the last game'));
  expect(shownStat('moves')).toBe('1');
});

test('a misspelt part gets one warning with the nearest name, and a right one none', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  render(<TogglePuzzle hide={['solutions', 'undo', 'par']} />);
  render(<TogglePuzzle hide={['solutions']} />);
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/"solutions".*"solution"/)]]);
});

test('a test that only waits hears no complaint about act', async () => {
  const error = vi.spyOn(console, 'error');
  render(<TogglePuzzle preset="classic" />);
  fireEvent.click(cellAt(0));
  await vi.waitFor(() => expect(shownStat('par')).toMatch(/\d/), 15_000);
  await vi.waitFor(
    () => expect(document.querySelector('.lights-status').children[0].nextSibling).toBeTruthy(),
    15_000,
  );
  expect(error).not.toHaveBeenCalled();
});

test('hours of sleep are left out of the clock, and a long think is not', () => {
  vi.useFakeTimers();
  const handle = { current: null };
  render(<Minesweeper level="expert" seed={1} controllerRef={handle} />);
  fireEvent.click(cellAt(200));
  for (let second = 0; second < 200; second++) act(() => vi.advanceTimersByTime(1000));
  vi.setSystemTime(Date.now() + 3 * 3600_000);
  act(() => vi.advanceTimersByTime(1000));
  expect(shownStat('time')).toBe('200');
  vi.setSystemTime(Date.now() + 3 * 3600_000);
  act(() => handle.current.play({ type: 'flag', cell: handle.current.game.layout.indexOf(1) }));
  expect(handle.current.playedMs).toBe(200_000);
});
