import { create, rules } from '@lights/core';
import { begin, record, undo } from '@lights/core/timeline';
import { configureStore, createSlice } from '@reduxjs/toolkit';
import { act, renderHook } from '@testing-library/react';
import { useSyncExternalStore } from 'react';
import { expect, test, vi } from 'vitest';
import { useTogglePuzzle } from '../toggle';

const start = create({ preset: 'classic', seed: 1 });

function storeOf(initialState, change) {
  const { actions, reducer } = createSlice({ name: 'lights', initialState, reducers: { change } });
  const store = configureStore({ reducer });
  return { ...store, change: (payload) => store.dispatch(actions.change(payload)) };
}

test('a game in a slice keeps its history and its help mark', () => {
  const store = storeOf({ game: start }, (state, { payload }) => {
    state.game = payload;
  });
  const { result } = renderHook(() => {
    const { game } = useSyncExternalStore(store.subscribe, store.getState);
    return useTogglePuzzle({ value: game, onChange: store.change });
  });
  for (const cell of [0, 1, 2]) act(() => result.current.play(cell));
  act(() => result.current.undo());
  expect(result.current).toMatchObject({ moves: [0, 1], helped: true, canRedo: true });
});

test('a timeline in a slice holds no draft, and Redux finds nothing to warn of', () => {
  const errors = vi.spyOn(console, 'error');
  const store = storeOf({ timeline: begin(start) }, (state, { payload }) => {
    state.timeline =
      payload < 0 ? undo(rules, state.timeline) : record(rules, state.timeline, payload);
  });
  const cells = Array.from({ length: 40 }, (_, index) => index % 7);
  [...cells, -1].forEach(store.change);
  const { timeline } = store.getState();
  expect(timeline).toMatchObject({ moves: cells, cursor: 39, helped: true });
  expect(undo(rules, timeline).game).toEqual(cells.slice(0, 38).reduce(rules.play, start));
  expect(errors).not.toHaveBeenCalled();
});
