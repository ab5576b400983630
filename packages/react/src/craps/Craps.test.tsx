import { create, play } from '@lights/core/craps';
import { act, render, renderHook, screen } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { shownStat, shownStatus } from '../testing/board';
import { Craps, CrapsBoard, useCraps } from './index';
import { open, openTable, press, said } from './testing/table';

test('the plain game shows its status, its point and its chance, and no bets', () => {
  const roll = open();
  expect(screen.queryByRole('group')).toBeNull();
  expect(screen.getByText('Chance to win: 244/495 (49.3%)')).toBeVisible();
  roll(1, 3);
  expect(said()).toHaveTextContent('1 + 3 = 4. Throw again for your point: 4.');
  expect(screen.getByText('Chance to win: 1/3 (33.3%)')).toBeVisible();
  roll(6, 1);
  expect(said()).toHaveTextContent('You lose with 7.');
  expect([shownStatus(), shownStat('point')]).toEqual(['lost', '4']);
  roll(5, 6);
  expect([shownStatus(), shownStat('point')]).toEqual(['won', '–']);
});

test('the chart sets the totals thrown against those expected', () => {
  const roll = open();
  for (const face of [1, 1, 6]) roll(face, face);
  const chart = screen.getByRole('img', { name: /^2: 2 thrown, 0.1 expected.*7: 0 thrown, 0.5/ });
  const heights = [...chart.querySelectorAll('rect')].map((bar) => +bar.getAttribute('height'));
  expect(heights).toEqual([60, 0, 0, 0, 0, 0, 0, 0, 0, 0, 30]);
});

test('the end callbacks fire for each deciding throw, and not for a bet after it', async () => {
  const [onWin, onEnd] = [vi.fn(), vi.fn()];
  const roll = await openTable({ chips: 100, onWin, onEnd });
  roll(3, 4);
  roll(3, 4);
  press('Raise Pass');
  roll(1, 1);
  expect([onWin.mock.calls.length, onEnd.mock.calls.length]).toEqual([2, 3]);
});

test('a hint comes within a round and between rounds, and lasts until the next throw', async () => {
  const { result } = renderHook(() => useCraps());
  for (const [dice, reason] of [
    [[2, 2], 'point'],
    [[3, 4], 'come-out'],
  ]) {
    act(() => result.current.play({ type: 'roll', dice }));
    expect(result.current.hint).toBeUndefined();
    await act(async () => result.current.requestHint());
    expect(result.current).toMatchObject({ hint: { reason }, helped: true, thinking: false });
  }
  act(() => result.current.cancelHint());
  expect(result.current.hint).toBeUndefined();
});

test('a bare table without onPlay takes no bet', async () => {
  render(<CrapsBoard game={create({ chips: 10 })} />);
  await screen.findByRole('group', { name: 'Pass' });
  for (const each of screen.getAllByRole('button')) {
    expect(each).toHaveAttribute('aria-disabled', 'true');
  }
});

test('a new game after a given one keeps the chips on the table', () => {
  const defaultValue = play(create({ chips: 40 }), { type: 'bet', bet: 'pass', amount: 15 });
  const { result } = renderHook(() => useCraps({ defaultValue }));
  act(() => result.current.newGame());
  expect(result.current.game.chips).toBe(40);
});

test('the server draws the felt, the dice and the chart with no style attribute', () => {
  const html = renderToString(<Craps chips={10} />);
  expect(html).toMatch(/lights-felt.*data-face.*Throw for the come-out.*<rect/);
  expect(html).not.toContain('style=');
});
