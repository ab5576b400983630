import { render, screen } from '@testing-library/react';
import { createRef } from 'react';
import { expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { button, cellAt, cellsWith } from '../../testing/board';
import { Minesweeper } from '../index';

const says = (text) =>
  expect.poll(() => screen.getByRole('status').textContent, { timeout: 15_000 }).toContain(text);

test('a review judges each move, and leaves the game and the layout as they were', async () => {
  const onChange = vi.fn();
  const controllerRef = createRef();
  // * 1 . 1 * . .
  const { container } = render(
    <div style={{ width: 344 }}>
      <Minesweeper rows={1} cols={7} layout={[0, 4]} {...{ onChange, controllerRef }} />
    </div>,
  );
  for (const cell of [1, 3, 4]) await userEvent.click(cellAt(cell));
  await says('You hit a mine. It was a forced guess');
  const { game } = controllerRef.current;
  const boxes = () =>
    ['.lights', '.lights-board', '.lights-toolbar'].map((part) =>
      container.querySelector(part).getBoundingClientRect().toJSON(),
    );
  const before = boxes();

  await userEvent.click(button('Review'));
  await says('Move 3 of 3: row 1, column 5. A forced guess');
  expect(cellAt(4).dataset.state).toBe('hidden');
  expect(boxes()).toEqual(before);
  await userEvent.keyboard('{Home}');
  await says('Move 1 of 3: row 1, column 2. A forced guess, with a 28.6% risk.');
  await userEvent.click(button('Next move'));
  await says('Move 2 of 3: row 1, column 4. A forced guess, with a 25% risk. No cell was safer.');
  await userEvent.keyboard('{Escape}');

  await says('You hit a mine.');
  await expect.poll(() => document.activeElement).toBe(button('Review'));
  expect(controllerRef.current.game).toBe(game);
  expect(controllerRef.current.helped).toBe(false);
  expect(onChange).toHaveBeenCalledTimes(3);
});

test('a needless guess shows the cells that were safe', async () => {
  render(<Minesweeper rows={1} cols={5} layout={[0]} />);
  for (const cell of [1, 0]) await userEvent.click(cellAt(cell));
  await says('It was a guess with a 50% risk, where a safe cell existed.');
  await userEvent.click(button('Review'));
  await expect.poll(() => cellsWith('data-safe'), { timeout: 15_000 }).toEqual([3, 4]);
  expect(cellsWith('data-verdict')).toEqual([0]);
});

test('the move under review stands out from a sure mine’s fill', async () => {
  // * 1 . 1 * .
  render(<Minesweeper rows={1} cols={6} layout={[0, 4]} />);
  for (const cell of [2, 0]) await userEvent.click(cellAt(cell));
  await says('The numbers showed that it was there.');
  await userEvent.click(button('Review'));
  await expect.poll(() => cellsWith('data-verdict'), { timeout: 15_000 }).toEqual([0]);
  const ink = getComputedStyle(document.querySelector('.lights')).color;
  expect(getComputedStyle(cellAt(0)).outlineColor).toBe(ink);
});
