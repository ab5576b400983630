import { create, play } from '@lights/core/mines';
import { act, fireEvent, render, renderHook, screen, waitFor } from '@testing-library/react';
import { StrictMode, useState } from 'react';
import { expect, test, vi } from 'vitest';
import { cellAt } from '../testing/board';
import { Minesweeper, useMinesweeper } from './index';

const dense = { rows: 9, cols: 9, mines: 24, noGuess: true, seed: 'dense' };
const reveal = { type: 'reveal', cell: 40 };
const dealt = play(create(dense), reveal);
const patiently = { timeout: 10_000 };

function Controlled(props) {
  const [value, setValue] = useState(() => create(dense));
  return <Minesweeper value={value} onChange={setValue} {...props} />;
}

test.each([
  ['its own game', (props) => <Minesweeper {...dense} {...props} />],
  ['a parent’s game', Controlled],
])('a slow deal of %s shows progress, and plays its click once', async (_, Game) => {
  const onMove = vi.fn();
  render(<Game onMove={onMove} />, { wrapper: StrictMode });
  for (const cell of [40, 40, 0]) fireEvent.click(cellAt(cell));
  expect(screen.getByRole('progressbar', { name: 'Dealing…' })).toBeTruthy();
  await waitFor(() => expect(screen.queryByRole('progressbar')).toBeNull(), patiently);
  expect(onMove.mock.calls).toEqual([[reveal, dealt]]);
});

test('moves given during the deal follow it', async () => {
  const { result } = renderHook(() => useMinesweeper(dense));
  const flag = { type: 'flag', cell: dealt.layout.indexOf(1) };
  act(() => [reveal, reveal, flag].forEach((move) => result.current.play(move)));
  await waitFor(() => expect(result.current.moves).toEqual([reveal, flag]), patiently);
});

test('New game cancels the deal', async () => {
  const { result } = renderHook(() => useMinesweeper(dense));
  act(() => result.current.play(reveal));
  act(() => result.current.newGame());
  expect(result.current.dealing).toBe(false);
  const other = { type: 'reveal', cell: 30 };
  act(() => result.current.play(other));
  await waitFor(() => expect(result.current.moves).toEqual([other]), patiently);
});

test('a deal that fails says so until the next move', async () => {
  const { result } = renderHook(() =>
    useMinesweeper({ rows: 2, cols: 2, mines: 2, noGuess: true }),
  );
  act(() => result.current.play({ type: 'reveal', cell: 0 }));
  await waitFor(() => expect(result.current.dealFailed).toBe(true), patiently);
  act(() => result.current.play({ type: 'flag', cell: 0 }));
  expect(result.current.dealFailed).toBe(false);
});

test('a load deals in the worker too, is one change, and what follows it waits', async () => {
  const onChange = vi.fn();
  const { result } = renderHook(() => useMinesweeper({ onChange }));
  const moves = [reveal, { type: 'flag', cell: dealt.layout.indexOf(1) }];
  act(() => {
    result.current.load(create(dense), moves);
    result.current.undo();
  });
  expect(result.current.dealing).toBe(true);
  await waitFor(() => expect(result.current.dealing).toBe(false), patiently);
  expect(result.current).toMatchObject({ game: dealt, lineLength: 2 });
  expect(onChange.mock.calls.map(([, { cause }]) => cause)).toEqual(['load', 'undo']);
});

test('a deal that was dropped holds up no move when its game comes back', async () => {
  const { result } = renderHook(() => useMinesweeper(dense));
  const flag = { type: 'flag', cell: 0 };
  act(() => result.current.play(reveal));
  act(() => result.current.session.play(flag));
  act(() => result.current.session.undo());
  act(() => result.current.play(flag));
  expect(result.current).toMatchObject({ moves: [flag], dealing: false });
});
