import { render } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { button, cellAt } from '../testing/board';
import { TogglePuzzle } from '../index';
import { celebrate, moveCells } from './motion';

const change = { motion: 'ripple', cols: 2, before: [0, 0], after: [1, 1], origin: 0 };

function win(style) {
  const { container } = render(
    <div style={style}>
      <TogglePuzzle seed={1} rows={2} cols={2} />
    </div>,
  );
  moveCells(container.querySelector('.lights-board'), change);
  celebrate(container.querySelector('.lights-stage'));
  return container.querySelector('.lights-confetti');
}

test('the pieces of a swap start from each other’s places', async () => {
  const swap = { cells: [1, 0, 0], goal: [0, 0, 1], buttons: [{ cycles: [[0, 1]] }] };
  render(<TogglePuzzle {...swap} theme={{ speed: '100s' }} />);
  const places = [0, 1, 2].map((cell) => cellAt(cell).getBoundingClientRect().x);
  await userEvent.hover(button('Switch 1'));
  await vi.dynamicImportSettled();
  await userEvent.click(button('Switch 1'));
  await expect.poll(() => cellAt(1).getAnimations().length).toBeGreaterThan(0);
  for (const animation of document.getAnimations()) {
    animation.pause();
    animation.currentTime = 0;
  }
  [1, 0, 2].forEach((from, cell) =>
    expect(cellAt(cell).getBoundingClientRect().x).toBeCloseTo(places[from], 0),
  );
});

test('a win in view throws confetti', () => {
  expect(win({})).not.toBeNull();
});

test.each([{ display: 'none' }, { width: 0 }, { scale: '1 0' }])(
  'a win inside %j passes quietly',
  (style) => {
    expect(win(style)).toBeNull();
  },
);
