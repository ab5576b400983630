import { create, fromXml, play, solve, toXml } from '@lights/core/chain';
import { act, fireEvent, render, renderHook, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { renderToString } from 'react-dom/server';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { button, cellAt, cellsWith, shownStat, shownStates, shownStatus } from '../testing/board';
import { BigChain } from './index';
import { ChainBoard } from './index';
import { useBigChain } from './index';

// Cell 3 is in a chain before each of the first two moves.
const small = { rows: 2, cells: [2, 2, 3, 1, 1, 3] };
const click = (cell, detail = 1) => fireEvent.click(cellAt(cell), { detail });
const remove = (cell) => [1, 2].forEach((detail) => click(cell, detail));
const selection = () => cellsWith('aria-selected');
const shown = () => shownStates().join('');
const said = () => screen.getByRole('status');

afterEach(() => vi.useRealTimers());

describe('play', () => {
  test('a click selects a chain and shows its score, and another on any of it removes it', () => {
    const onMove = vi.fn();
    render(<BigChain {...small} onMove={onMove} />);
    click(2);
    click(3);
    expect([selection(), shown(), cellAt(3).dataset.points]).toEqual([[3, 4], '223113', '2']);
    expect(said()).toHaveTextContent('2 dots for 2 points');
    click(4);
    expect([selection(), shown(), shownStat('score')]).toEqual([[], '003223', '2']);
    expect(onMove).toHaveBeenCalledOnce();
  });

  test('a lone dot, an empty cell or Escape clears the selection', () => {
    render(<BigChain rows={2} cells={[1, 0, 1, 2]} />);
    for (const clear of [
      () => click(3),
      () => click(1),
      () => fireEvent.keyDown(cellAt(0), { key: 'Escape' }),
    ]) {
      click(0);
      expect(selection()).toEqual([0, 2]);
      clear();
      expect(selection()).toEqual([]);
    }
  });

  test('quick clicks go on selecting and removing', () => {
    render(<BigChain {...small} />);
    [1, 2, 3, 4].forEach((detail) => click(3, detail));
    expect(shown()).toBe('300300');
  });

  test('a triple click on a selected chain removes it alone, and a fourth click acts', () => {
    render(<BigChain {...small} />);
    click(3);
    [1, 2, 3].forEach((detail) => click(3, detail));
    expect(shown()).toBe('003223');
    click(3, 3);
    expect(shown()).toBe('300300');
  });

  function OwnSelection() {
    const [game, setGame] = useState(() => create(small));
    const [selected, onSelect] = useState();
    const onPlay = (cell) => setGame(play(game, cell));
    return <ChainBoard {...{ game, selected, onSelect, onPlay }} />;
  }

  test.each([
    ['the game', <BigChain {...small} />],
    ["a bare board under a site's own selection", <OwnSelection />],
  ])('in %s, a double tap on a selected chain removes no other', (_, element) => {
    render(element);
    [3, 3, 3].forEach((cell) => click(cell));
    expect(shown()).toBe('003223');
  });

  test('the keyboard selects and removes in the same way', async () => {
    render(<BigChain {...small} />);
    await userEvent.keyboard('{Tab}{ArrowDown}{Enter}');
    expect(selection()).toEqual([3, 4]);
    await userEvent.keyboard(' {Enter}{Enter}');
    expect(shown()).toBe('300300');
    expect(cellAt(3)).toHaveFocus();
    expect(cellAt(3)).toHaveAccessibleName('row 2, column 1: blue');
  });

  test('undo brings the chain back selected; redo and restart select nothing', () => {
    render(<BigChain {...small} />);
    remove(3);
    fireEvent.click(button('Undo'));
    expect([shown(), selection(), shownStat('score')]).toEqual(['223113', [3, 4], '0']);
    click(2);
    expect(selection()).toEqual([2, 5]);
    for (const name of ['Redo', 'Restart']) {
      fireEvent.click(button(name));
      expect(selection()).toEqual([]);
    }
  });

  test.each([
    [[1, 1], 'won', 'Board cleared. You scored 2.'],
    [[1, 1, 2], 'over', 'Game over, with 1 left. You scored 2.'],
  ])('the end of %j is told', (cells, status, words) => {
    const onEnd = vi.fn();
    render(<BigChain rows={1} cells={cells} onEnd={onEnd} />);
    remove(0);
    expect([shownStatus(), onEnd.mock.calls.length]).toEqual([status, 1]);
    expect(said()).toHaveTextContent(words);
  });

  test('New game after a given game keeps its kind of board, and not its score', () => {
    const defaultValue = create({ ...small, scoring: 'standard', score: 50 });
    const { result } = renderHook(() => useBigChain({ defaultValue }));
    act(() => result.current.newGame());
    expect(result.current.game).toMatchObject({ rows: 2, cols: 3, scoring: 'standard', score: 0 });
  });

  test('the server draws no style attribute, and no dots without a seed', () => {
    expect(renderToString(<BigChain seed={1} />)).toMatch(/^(?!.*style=).*data-state="4"/);
    expect(renderToString(<BigChain />)).not.toMatch(/data-state="[1-4]"/);
  });

  test('the bare board keeps its own selection, for one game', () => {
    const game = create(small);
    const onPlay = vi.fn();
    const { rerender } = render(<ChainBoard game={game} onPlay={onPlay} />);
    remove(3);
    expect(onPlay.mock.calls).toEqual([[3]]);
    rerender(<ChainBoard game={play(game, 3)} onPlay={onPlay} />);
    expect(selection()).toEqual([]);
  });
});

describe('the solver', () => {
  const options = { rows: 4, cols: 5, colorCount: 3, seed: 4 };
  const best = solve(create(options), { timeMs: Infinity });

  test('following hints scores what the first one promised', async () => {
    render(<BigChain {...options} />);
    while (shownStatus() === 'playing') {
      fireEvent.click(button('Hint'));
      await waitFor(() => expect(said()).toHaveTextContent(`leads to ${best.score}, the most`));
      remove(cellsWith('data-hint').at(-1));
    }
    expect(shownStat('score')).toBe(`${best.score}`);
  });

  test('a replay reaches the score to beat, and leaves the game and its callbacks alone', async () => {
    const onChange = vi.fn();
    render(<BigChain {...options} onChange={onChange} />);
    remove(best.moves[0]);
    const mine = shown();
    fireEvent.click(button('Best score'));
    await waitFor(() => expect(shownStat('best')).toBe(`${best.score}`));
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    fireEvent.click(button('Replay'));
    await act(() => vi.dynamicImportSettled());
    expect(shown()).toBe(create(options).cells.join(''));
    await act(() => vi.advanceTimersByTimeAsync(800 * best.moves.length + 100));
    expect(shownStat('score')).toBe(`${best.score}`);
    await act(() => vi.runAllTimersAsync());
    expect([shown(), onChange.mock.calls.length]).toEqual([mine, 1]);
    fireEvent.click(button('New game'));
    expect(shownStat('best')).toBe('–');
  });
});

describe('files', () => {
  function saveAndOpen(prepare) {
    const saver = renderHook(() => useBigChain(small)).result;
    prepare(saver);
    const file = saver.current.snapshot();
    const { result } = renderHook(() => useBigChain());
    act(() => result.current.open(fromXml(toXml(file.game, file))));
    expect(result.current.game).toEqual(saver.current.game);
    return result;
  }

  test('a loaded game shows its selection', () => {
    const loaded = saveAndOpen((saver) => act(() => saver.current.select(5)));
    expect([loaded.current.selected, loaded.current.canUndo]).toEqual([2, false]);
  });

  test('a loaded game can undo its last removal', () => {
    const loaded = saveAndOpen((saver) => act(() => [3, 3].forEach(saver.current.play)));
    act(() => loaded.current.undo());
    expect(loaded.current).toMatchObject({ game: play(create(small), 3), selected: 3 });
  });

  const balls = (...dots) =>
    `<BALLS>${dots.map(([id, color], x) => `<BALL x="${x}" y="0" id="${id}" color="${color}"/>`).join('')}</BALLS>`;
  const before = balls(['a', 'red'], ['b', 'red'], ['c', 'blue'], ['d', 'blue']);
  test.each([
    ['no score', '', balls(['c', 'blue'], ['d', 'blue']), 0],
    ['other ids', 'score="2"', balls(['e', 'blue'], ['f', 'blue']), 0],
    ['dots that no move leaves', '', balls(['c', 'green'], ['d', 'green']), undefined],
  ])('a file with %s loads and saves as it is, and can undo', (_, attributes, now, selected) => {
    const file = fromXml(`<ROOT ${attributes}>${now}<BEFORE>${before}</BEFORE></ROOT>`);
    const { result } = renderHook(() => useBigChain());
    act(() => result.current.open(file));
    expect(result.current.snapshot()).toEqual(file);
    act(() => result.current.play(0));
    act(() => result.current.undo());
    expect(result.current).toMatchObject({ game: file.game, canUndo: true });
    act(() => result.current.undo());
    expect(result.current).toMatchObject({
      game: file.before,
      selected,
      canUndo: false,
      helped: true,
    });
  });

  test('under a controlling parent, the selection of a file shows until the player clears it', () => {
    const { result } = renderHook(() => {
      const [value, onChange] = useState(() => create());
      return useBigChain({ value, onChange });
    });
    act(() => result.current.open({ game: create(small), selected: 2 }));
    expect(result.current.selected).toBe(2);
    act(() => result.current.select());
    expect(result.current.selected).toBeUndefined();
  });

  test('a board too large to show is refused, and the game stays', () => {
    const { result } = renderHook(() => useBigChain(small));
    const game = create({ rows: 201, cols: 200 });
    expect(() => result.current.open({ game })).toThrow(/limit of 40000/);
    expect(result.current.game.cells).toEqual(small.cells);
  });
});
