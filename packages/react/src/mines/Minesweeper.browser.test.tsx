import { create, play } from '@lights/core/mines';
import { fireEvent, render, screen } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { cdp, userEvent } from 'vitest/browser';
import { button, cellAt, cellsWith, shownStatus } from '../testing/board';
import { THEMES } from '../theme/tokens';
import { MinesBoard } from './index';
import { Minesweeper } from './index';

// * . . .
// . . . .
// . . . *
const small = { rows: 3, cols: 4, layout: [0, 11] };

function playSmall() {
  const onMove = vi.fn();
  render(<Minesweeper {...small} onMove={onMove} />);
  return () => onMove.mock.calls.map(([{ type, cell }]) => `${type} ${cell}`);
}

/** A point of a cell, as the browser outside the test's frame sees it. */
function pointAt(cell, across = 0.5, down = 0.5) {
  const frame = window.frameElement.getBoundingClientRect();
  const scale = frame.width / innerWidth;
  const { left, top, width, height } = cellAt(cell).getBoundingClientRect();
  return {
    x: frame.left + (left + width * across) * scale,
    y: frame.top + (top + height * down) * scale,
  };
}

const mouse = (type, cell, button, buttons, across) =>
  cdp().send('Input.dispatchMouseEvent', {
    type: `mouse${type}`,
    ...pointAt(cell, across),
    button,
    buttons,
    clickCount: 1,
  });

const touch = (type, ...cells) =>
  cdp().send('Input.dispatchTouchEvent', {
    type: `touch${type}`,
    touchPoints: cells.map((cell) => pointAt(cell)),
  });

test('hints alone win a no-guess game', async () => {
  render(<Minesweeper level="beginner" mines={16} noGuess seed="hints" />);
  let hints = 0;
  for (; shownStatus() === 'playing'; hints++) {
    fireEvent.click(button('Hint'));
    await expect.poll(() => cellsWith('data-hint'), { interval: 10 }).toHaveLength(1);
    const [cell] = cellsWith('data-hint');
    expect(cellAt(cell).dataset.hint).toBe('safe');
    fireEvent.click(cellAt(cell));
  }
  expect(hints).toBeGreaterThan(5);
  expect(screen.getByRole('status')).toHaveTextContent('You win, with help.');
});

describe('the mouse', () => {
  test('flags once, as the right button goes down', async () => {
    const moves = playSmall();
    await mouse('Pressed', 0, 'right', 2);
    expect(moves()).toEqual(['flag 0']);
    await mouse('Released', 0, 'right', 0);
    expect(moves()).toEqual(['flag 0']);
  });

  test('reveals where it lets go, even at the very edge of a cell', async () => {
    const moves = playSmall();
    await mouse('Pressed', 0, 'left', 1);
    await mouse('Moved', 1, 'left', 1);
    await expect.poll(() => cellsWith('data-pressed')).toEqual([1]);
    await mouse('Released', 1, 'left', 0);
    await mouse('Pressed', 5, 'left', 1, 0.02);
    await mouse('Released', 5, 'left', 0, 0.02);
    expect(moves()).toEqual(['reveal 1', 'reveal 5']);
  });

  test('chords with both buttons, straight after a flag', async () => {
    const moves = playSmall();
    await userEvent.click(cellAt(1));
    await mouse('Pressed', 0, 'right', 2);
    await mouse('Moved', 1, 'right', 2);
    await mouse('Pressed', 1, 'left', 3);
    expect(cellsWith('data-pressed')).toEqual([0, 2, 4, 5, 6]);
    await mouse('Released', 1, 'left', 2);
    await mouse('Released', 1, 'right', 0);
    expect(moves()).toEqual(['reveal 1', 'flag 0', 'chord 1']);
  });

  test('chords with the middle button, and reveals nothing by a chord', async () => {
    const moves = playSmall();
    await mouse('Pressed', 11, 'left', 1);
    await mouse('Pressed', 11, 'right', 3);
    await mouse('Released', 11, 'right', 1);
    await mouse('Released', 11, 'left', 0);
    await userEvent.click(cellAt(1));
    await userEvent.click(cellAt(0), { modifiers: ['Shift'] });
    await userEvent.click(cellAt(1), { button: 'middle' });
    expect(moves()).toEqual(['reveal 1', 'flag 0', 'chord 1']);
  });
});

test('a held finger flags and unflags, and reveals nothing as it lifts', async () => {
  const moves = playSmall();
  for (const count of [1, 2]) {
    await touch('Start', 0);
    await expect.poll(moves, { interval: 10 }).toHaveLength(count);
    await touch('End');
  }
  await userEvent.click(cellAt(5));
  expect(moves()).toEqual(['flag 0', 'flag 0', 'reveal 5']);
});

test('in flag mode a tap flags and a held finger reveals, until the next game', async () => {
  const onMove = vi.fn();
  const moves = () => onMove.mock.calls.map(([{ type, cell }]) => `${type} ${cell}`);
  const tap = async (cell) => {
    // Sent together, so that a busy machine cannot make a long press of it.
    await Promise.all([touch('Start', cell), touch('End')]);
  };
  render(<Minesweeper seed="fingers" mines={30} onMove={onMove} />);
  await userEvent.click(button('Flag mode'));
  await tap(0);
  await expect.poll(moves).toEqual(['flag 0']);
  await touch('Start', 55);
  await expect.poll(moves).toHaveLength(2);
  await touch('End');
  await userEvent.click(button('New game'));
  await tap(22);
  await expect.poll(moves).toEqual(['flag 0', 'reveal 55', 'reveal 22']);
});

test('each corner of a tile takes a click', async () => {
  const moves = playSmall();
  const corners = [
    [1, 0.02, 0.02],
    [4, 0.98, 0.02],
    [7, 0.02, 0.98],
    [10, 0.98, 0.98],
  ];
  for (const [cell, across, down] of corners) {
    for (const [type, buttons] of [
      ['mousePressed', 1],
      ['mouseReleased', 0],
    ]) {
      const point = pointAt(cell, across, down);
      await cdp().send('Input.dispatchMouseEvent', {
        type,
        ...point,
        button: 'left',
        buttons,
        clickCount: 1,
      });
    }
  }
  expect(moves()).toEqual(['reveal 1', 'reveal 4', 'reveal 7', 'reveal 10']);
});

test('a lost board keeps the browser’s menu shut', async () => {
  playSmall();
  await userEvent.click(cellAt(0));
  expect(shownStatus()).toBe('lost');
  expect(fireEvent.contextMenu(cellAt(5))).toBe(false);
});

test('F2 is heard after a click on any part of the game, and not from outside it', async () => {
  const onChange = vi.fn();
  render(
    <>
      <p>Outside</p>
      <Minesweeper onChange={onChange} />
    </>,
  );
  await userEvent.click(screen.getByText('Outside'));
  await userEvent.keyboard('{F2}');
  expect(onChange).not.toHaveBeenCalled();
  await userEvent.click(screen.getByText('Open every safe cell.'));
  await userEvent.keyboard('{F2}');
  expect(onChange.mock.calls.map(([, { cause }]) => cause)).toEqual(['newGame']);
});

test('a wide board scrolls inside its box, and a hint is brought into sight', async () => {
  const dealt = play(create({ level: 'expert', seed: 1 }), { type: 'reveal', cell: 29 });
  const { container } = render(
    <div style={{ width: 360 }}>
      <Minesweeper defaultValue={{ ...dealt, cells: create(dealt).cells }} />
    </div>,
  );
  const box = container.querySelector('.lights-board');
  expect(container.firstChild.scrollWidth).toBe(360);
  expect(box.scrollWidth).toBeGreaterThan(2 * box.clientWidth);
  expect(cellAt(0).offsetWidth).toBeGreaterThanOrEqual(24);
  await userEvent.click(button('Hint'));
  await expect.poll(() => cellAt(29).getBoundingClientRect().right).toBeLessThan(370);
});

test('the settings neither submit nor block a form round the game', async () => {
  const onSubmit = vi.fn((event) => event.preventDefault());
  render(
    <form onSubmit={onSubmit}>
      <Minesweeper />
      <button>Send</button>
    </form>,
  );
  await userEvent.click(button('[+] Settings'));
  await userEvent.fill(await screen.findByLabelText('Rows'), '2.5');
  await userEvent.keyboard('{Enter}');
  expect(screen.getByRole('alert')).toHaveTextContent('Rows must be a whole number');
  expect(onSubmit).not.toHaveBeenCalled();
  await userEvent.click(button('Send'));
  expect(onSubmit).toHaveBeenCalledOnce();
});

test('flags and mines are drawn, and nearly fill their cells', async () => {
  playSmall();
  await userEvent.click(cellAt(1), { button: 'right' });
  await userEvent.click(cellAt(0));
  for (const cell of [0, 1, 11]) {
    const { width, height } = getComputedStyle(cellAt(cell), '::before');
    expect(Math.min(parseFloat(width), parseFloat(height))).toBeGreaterThan(
      cellAt(cell).offsetWidth / 2,
    );
  }
});

function luminance(color) {
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  const [red, green, blue] = [...context.getImageData(0, 0, 1, 1).data].map((byte) =>
    byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test.each(THEMES)('numbers and chances meet AA contrast in the %s theme', (theme) => {
  const cells = [1, 2, 3, 4, 5, 6, 7, 8, -1, -1, -1];
  const chances = [...Array(8).fill(0), 0, 0.5, 1];
  render(
    <MinesBoard theme={theme} game={{ rows: 1, cols: 11, mines: 2, cells }} chances={chances} />,
  );
  for (const cell of cells.keys()) {
    const [dark, light] = [
      luminance(getComputedStyle(cellAt(cell)).backgroundColor),
      luminance(getComputedStyle(cellAt(cell).firstChild).color),
    ].sort((a, b) => a - b);
    expect((light + 0.05) / (dark + 0.05), `cell ${cell}`).toBeGreaterThanOrEqual(4.5);
  }
});
