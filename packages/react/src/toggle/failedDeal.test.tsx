import { create } from '@lights/core';
import { act, fireEvent, render, renderHook, screen, waitFor } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import * as runner from '../solving/runner';
import { shownStates } from '../testing/board';
import { TogglePuzzle, useTogglePuzzle } from './index';

// As in a browser that is offline when it needs the dealer.
vi.mock('#host', async (actual) => ({ ...(await actual()), dealerAtHand: undefined }));
vi.mock('./dealer', () => Promise.reject(new Error('offline')));

const options = { preset: 'classic', par: 3, seed: 'offline' };
const patiently = { timeout: 10_000 };

beforeEach(() => {
  vi.spyOn(runner, 'runTask').mockRejectedValueOnce(new Error('offline'));
});
afterEach(() => vi.restoreAllMocks());

test.each([{}, { readOnly: true }, { hide: ['status', 'toolbar'] }])(
  'Try again brings a first board that did not load, with %o',
  async (props) => {
    render(<TogglePuzzle {...options} {...props} />);
    const retry = await screen.findByRole('button', { name: 'Try again' }, patiently);
    expect(retry.closest('.lights-unseen')).toBeNull();
    fireEvent.click(retry);
    expect(document.activeElement).toHaveAttribute('data-cell');
    await waitFor(
      () => expect(shownStates().map(Number)).toEqual(create(options).cells),
      patiently,
    );
    expect(screen.queryByRole('button', { name: 'Try again' })).toBeNull();
  },
);

test.each([
  ['play', { moves: [7] }],
  ['requestHint', { hint: { remaining: 3 } }],
])('%s asks again for that board, and waits for it', async (action, outcome) => {
  const { result } = renderHook(() => useTogglePuzzle(options));
  await waitFor(() => expect(result.current.dealError).toBeDefined(), patiently);
  act(() => result.current[action](7));
  await waitFor(
    () => expect(result.current).toMatchObject({ start: create(options), ...outcome }),
    patiently,
  );
});
