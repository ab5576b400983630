import { create, play } from '@lights/core/craps';
import { act, fireEvent, render, renderHook, screen } from '@testing-library/react';
import { createRef } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { button, shownStat, shownStatus } from '../testing/board';
import { Craps } from './index';
import { CrapsBoard } from './index';
import { useCraps } from './index';

/** Renders the game, and gives a way to enter throws. */
function open(props) {
  const controller = createRef();
  render(<Craps {...props} controllerRef={controller} />);
  return (...dice) => act(() => controller.current.play({ type: 'roll', dice }));
}
const press = (name) => fireEvent.click(button(name));
const said = () => screen.getByRole('status');
const stake = (bet) => document.querySelector(`[data-bet="${bet}"] b`).textContent;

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

test('each bet shows its house edge', () => {
  open({ chips: 100 });
  const edges = screen.getAllByText(/House edge/).map((edge) => edge.textContent.slice(-5));
  expect(edges).toEqual(['1.41%', '1.36%', '0.00%']);
});

test('odds go up in steps that pay whole chips, as far as the limit', () => {
  const roll = open({ chips: 100 });
  press('Raise Pass');
  roll(4, 1);
  const stakes = [1, 2, 3, 4, 5].map(() => (press('Raise Odds'), stake('odds')));
  expect(stakes).toEqual(['6', '12', '18', '20', '20']);
  expect(button('Lower Pass')).toHaveAttribute('aria-disabled', 'true');
  roll(2, 3);
  expect(said()).toHaveTextContent('The shooter wins with 5. You win 35 chips.');
  expect(shownStat('chips')).toBe('135');
});

test('the last chips can be bet, and a push gives them back', () => {
  const roll = open({ chips: 3 });
  press('Raise Don’t pass');
  expect([stake('dontPass'), shownStat('chips')]).toEqual(['3', '0']);
  roll(6, 6);
  expect(said()).toHaveTextContent('Your bet is returned.');
  expect(shownStat('chips')).toBe('3');
});

test('the end callbacks fire for each deciding throw, and not for a bet after it', () => {
  const [onWin, onEnd] = [vi.fn(), vi.fn()];
  const roll = open({ chips: 100, onWin, onEnd });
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

test('a bare table without onPlay takes no bet', () => {
  render(<CrapsBoard game={create({ chips: 10 })} />);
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

test('the server draws the table and the chart with no style attribute', () => {
  const html = renderToString(<Craps chips={10} />);
  expect(html).toMatch(/Throw for the come-out.*<rect/);
  expect(html).not.toContain('style=');
});
