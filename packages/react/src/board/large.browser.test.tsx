import { act, fireEvent, render } from '@testing-library/react';
import { StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { Root } from '../frame/Root';
import { cellAt, shownStates } from '../testing/board';
import { Board } from './Board';

const SIZE = { rows: 80, cols: 80 };
const COUNT = SIZE.rows * SIZE.cols;
const draw = (state) => ({ 'data-state': state });
const filled = (state) => Array(COUNT).fill(state);
const board = (cells, props) => (
  <StrictMode>
    <Root kind="plain" size={SIZE} theme={{ width: '400px', height: '400px' }}>
      <Board {...SIZE} cells={cells} draw={draw} motion="none" {...props} />
    </Root>
  </StrictMode>
);
const grid = () => document.querySelector('[role=grid]');
const whole = () => expect.poll(() => grid().ariaBusy).toBe(null);

function statesInCorners() {
  const { left, right, top, bottom } = grid().parentElement.getBoundingClientRect();
  const holds = (cell, x, y) => {
    const box = cell.getBoundingClientRect();
    return x > box.left - 2 && x < box.right + 2 && y > box.top - 2 && y < box.bottom + 2;
  };
  const cells = [...document.querySelectorAll('[data-cell]')];
  return [
    [left + 12, top + 12],
    [right - 12, bottom - 12],
  ].map(([x, y]) => cells.find((cell) => holds(cell, x, y))?.dataset.state);
}

test('a large board draws what is in sight first, and then every cell', async () => {
  render(board(filled('a')));
  expect(grid()).toHaveAttribute('aria-busy', 'true');
  expect(shownStates().length).toBeLessThan(COUNT / 4);
  expect(statesInCorners()).toEqual(['a', 'a']);
  const { width, height } = grid().getBoundingClientRect();
  await whole();
  expect(shownStates()).toEqual(filled('a'));
  expect(grid().getBoundingClientRect()).toMatchObject({ width, height });
});

test('a new board shows at once where it is scrolled to, and keeps its elements', async () => {
  const { rerender } = render(board(filled('a')));
  await whole();
  const last = cellAt(COUNT - 1);
  grid().parentElement.scrollTo(900, 900);
  rerender(board(filled('b'), { draw: (state) => draw(state) }));
  expect(statesInCorners()).toEqual(['b', 'b']);
  expect(last.dataset.state).toBe('a');
  const moved = filled('b').with(COUNT - 1, 'c');
  rerender(board(moved));
  await whole();
  expect(shownStates()).toEqual(moved);
  expect(cellAt(COUNT - 1)).toBe(last);
});

test('a hint and the keyboard reach a cell that is out of sight at once', () => {
  render(board(filled('a'), { marks: () => [[5000, { 'data-hint': true }]] }));
  expect(cellAt(5000)).toHaveAttribute('data-hint');
  act(() => cellAt(0).focus());
  fireEvent.keyDown(cellAt(0), { key: 'End', ctrlKey: true });
  expect(cellAt(COUNT - 1)).toHaveFocus();
});

test("the server's HTML has every cell, and hydration keeps them", () => {
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(board(filled('a')));
  const last = cellAt(COUNT - 1);
  const onRecoverableError = vi.fn();
  render(board(filled('a')), { container, hydrate: true, onRecoverableError });
  expect(last).toBeInTheDocument();
  expect(onRecoverableError).not.toHaveBeenCalled();
});

test('a board without layout has every cell at once', () => {
  render(<div hidden>{board(filled('a'))}</div>);
  expect(shownStates()).toHaveLength(COUNT);
});

test.each([40, 47])('a row of %i cells is even, and a gap counts as its cell', async (cols) => {
  const size = { rows: 31, cols };
  const onActivate = vi.fn();
  render(
    <Root kind="plain" size={size} theme={{ width: '400px', height: '400px' }}>
      <Board {...size} cells={Array(31 * cols).fill('a')} draw={draw} onActivate={onActivate} />
    </Root>,
  );
  const boxOf = (cell) => cellAt(cell).getBoundingClientRect();
  for (const col of [0, 19, 20, cols - 1]) {
    const cell = 25 * cols + col;
    cellAt(cell).scrollIntoView({ block: 'center', inline: 'center' });
    const { x, y, width } = boxOf(cell);
    expect(x).toBeCloseTo(boxOf(col).x, 0);
    const gap = { clientX: x + width / 2, clientY: y - 1 };
    const hit = () => document.elementFromPoint(gap.clientX, gap.clientY);
    await expect.poll(() => hit() === cellAt(cell).parentElement).toBe(true);
    fireEvent.pointerDown(hit(), gap);
    fireEvent.click(hit(), gap);
    expect(onActivate).toHaveBeenLastCalledWith(cell, expect.anything());
  }
});

test('a click in a gap gives its cell the focus, with no ring', async () => {
  render(board(filled('a'), { style: { '--lights-gap': '6px' } }));
  const [box, cell] = [grid().parentElement, cellAt(82)].map((each) =>
    each.getBoundingClientRect(),
  );
  const position = { x: cell.x + cell.width / 2 - box.x, y: cell.y - 3 - box.y };
  await userEvent.click(grid().parentElement, { position });
  expect(cellAt(82)).toHaveFocus();
  expect(cellAt(82).matches(':focus-visible')).toBe(false);
});
