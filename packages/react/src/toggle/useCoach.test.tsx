import { create, solve } from '@lights/core';
import { act, renderHook, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';

const byPar = { preset: 'classic', par: 6, seed: 1 };

/** As on a page that has only just loaded. */
async function mountFirst(props) {
  vi.resetModules();
  const { useTogglePuzzle } = await import('./useTogglePuzzle');
  return renderHook(() => useTogglePuzzle(props)).result;
}

test('a deal by par waits for its dealer, and is the one that `create` gives', async () => {
  const hook = await mountFirst(byPar);
  expect(hook.current.ready).toBe(false);
  await waitFor(() => expect(hook.current.par).toBe(6));
  expect(hook.current.game).toEqual(create(byPar));
});

test('a given game shows at once, and an early New game still meets the par', async () => {
  const defaultValue = create({ ...byPar, par: 2 });
  const hook = await mountFirst({ ...byPar, defaultValue });
  expect(hook.current).toMatchObject({ ready: true, game: defaultValue });
  act(() => hook.current.newGame());
  await waitFor(() => expect(solve(hook.current.game).moves).toHaveLength(6));
});
