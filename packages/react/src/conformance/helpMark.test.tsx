import { play, create } from '@lights/core/mines';
import { act, renderHook, waitFor } from '@testing-library/react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { useBigChain, useMinesweeper, useNumberTiles, useTogglePuzzle } from '../index';
import * as runner from '../solving/runner';

const patiently = { timeout: 10_000 };
const begun = play(create({ level: 'expert', seed: 1 }), { type: 'reveal', cell: 200 });
const usePuzzle = () => useTogglePuzzle({ preset: 'classic', seed: 1 });
const useMines = () => useMinesweeper({ defaultValue: begun });
const hint = (game) => game.requestHint();

afterEach(() => vi.restoreAllMocks());

describe.each([
  ['a toggle hint', usePuzzle, hint, 'hint'],
  ['a Minesweeper hint', useMines, hint, 'hint'],
  ['a Big Chain hint', () => useBigChain({ rows: 4, cols: 4, seed: 1 }), hint, 'hint'],
  ['a tiles hint', () => useNumberTiles({ seed: 1 }), hint, 'hint'],
  ['a solution', usePuzzle, (game, on) => game.showSolution(on), 'solution'],
  ['the chances', useMines, (game, on) => game.showChances(on), 'chances'],
])('%s', (_, useGame, ask, answer) => {
  test('leaves no mark where it fails, and is marked when it comes on a second try', async () => {
    const offline = vi.spyOn(runner, 'runTask').mockRejectedValue(new Error('offline'));
    const { result } = renderHook(useGame);
    act(() => ask(result.current, true));
    await waitFor(() =>
      expect(result.current.hintError ?? result.current.chancesError).toBeTruthy(),
    );
    expect(result.current.helped).toBe(false);
    expect(result.current.session.getSnapshot().helped).toBe(false);

    offline.mockRestore();
    act(() => ask(result.current, false));
    act(() => ask(result.current, true));
    await waitFor(() => expect(result.current[answer]).toBeTruthy(), patiently);
    await waitFor(() => expect(result.current.helped).toBe(true));
  });
});
