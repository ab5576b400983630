import { create, rules } from '@lights/core';
import { act, fireEvent, render, renderHook, screen, waitFor } from '@testing-library/react';
import { Component, StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { afterEach, expect, test, vi } from 'vitest';
import * as runner from '../solving/runner';
import { cellAt, shownStat, shownStates } from '../testing/board';
import { TogglePuzzle, useTogglePuzzle } from './index';

const easy = { rows: 9, cols: 9, goal: 'off', par: 20, seed: 'easy' };
const hard = { rows: 19, cols: 19, goal: 'off', par: 100, seed: 'hard' };
const patiently = { timeout: 10_000 };
const progress = () => screen.queryByRole('progressbar', { name: 'Dealing…' });
const dealt = () => waitFor(() => expect(progress()).toBeNull(), patiently);
const shownCells = () => shownStates().map(Number);

afterEach(() => vi.restoreAllMocks());

function hydrate(game) {
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(game);
  const isBlank = !!container.querySelector('[data-pending]');
  const complaints = vi.spyOn(console, 'error');
  render(game, { container, hydrate: true, onRecoverableError: complaints });
  expect(complaints).not.toHaveBeenCalled();
  return isBlank;
}

test('an easy par is in the server’s HTML, and takes the first click', () => {
  expect(hydrate(<TogglePuzzle {...easy} />)).toBe(false);
  expect(shownCells()).toEqual(create(easy).cells);
  fireEvent.click(cellAt(0));
  expect(String(shownStat('moves'))).toBe('1');
});

test('a hard par comes after the first render, as its seed gives it, and is no change', async () => {
  const onChange = vi.fn();
  const game = (
    <StrictMode>
      <TogglePuzzle {...hard} onChange={onChange} />
    </StrictMode>
  );
  expect(hydrate(game)).toBe(true);
  expect(progress()).toBeTruthy();
  fireEvent.click(cellAt(0));
  await dealt();
  expect(shownCells()).toEqual(create(hard).cells);
  expect(onChange).not.toHaveBeenCalled();
});

test('a deal that comes by itself makes React ask for no act', async () => {
  const complaints = vi.spyOn(console, 'error');
  render(<TogglePuzzle {...hard} />);
  // Unlike Testing Library's, this wait leaves React's check on.
  await vi.waitFor(() => expect(shownCells()).toEqual(create(hard).cells), patiently);
  expect(complaints).not.toHaveBeenCalled();
});

test('a change of props deals the last par that was asked for', async () => {
  const { result, rerender } = renderHook(useTogglePuzzle, { initialProps: easy });
  rerender(hard);
  expect(result.current).toMatchObject({ ready: false, dealing: true });
  rerender({ ...hard, par: 101 });
  await waitFor(() => expect(result.current.ready).toBe(true), patiently);
  expect(result.current.game).toEqual(create({ ...hard, par: 101 }));
});

test('New game deals an easy par at once, and a hard one a moment later', async () => {
  const { result } = renderHook(() => useTogglePuzzle(easy));
  act(() => result.current.newGame());
  expect(result.current.game).toEqual(create({ ...easy, seed: 'easy:1' }));
  act(() => result.current.newGameWith(hard));
  expect(result.current.dealing).toBe(true);
  await waitFor(() => expect(result.current.dealing).toBe(false), patiently);
  expect(result.current.game).toEqual(create(hard));
});

test('the page deals where the worker’s code does not load', async () => {
  vi.spyOn(runner, 'runTask').mockRejectedValue(new Error('offline'));
  render(<TogglePuzzle {...hard} readOnly />);
  await dealt();
  expect(shownCells()).toEqual(create(hard).cells);
});

test('a par that is found impossible only in the worker is still thrown', async () => {
  class Boundary extends Component {
    state = {};
    static getDerivedStateFromError = ({ message }) => ({ message });
    render = () => this.state.message ?? this.props.children;
  }
  const impossible = { ...hard, par: 360 };
  expect(rules.createQuickly(impossible)).toBeUndefined();
  vi.spyOn(console, 'error').mockImplementation(() => {});
  render(<TogglePuzzle {...impossible} />, { wrapper: Boundary });
  await screen.findByText(/No board has par 360/, {}, patiently);
});
