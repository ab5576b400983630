import { create } from '@lights/core';
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { button, cellAt, cellsWith, shownStat, shownStates, shownStatus } from '../testing/board';
import { ToggleBoard, TogglePuzzle } from './index';
import { layoutOf } from './layout';
import { REMARKS } from './remarks';
import * as stories from './stories/AnyPuzzle.stories';

const { Switches, RingOfKnobs, Statues, UnlikeDials, FreeLayout, FreePlay } = stories;
const PUZZLES = Object.entries({ Switches, RingOfKnobs, Statues, UnlikeDials, FreeLayout });
const find = (selector) =>
  waitFor(() => {
    expect(document.querySelector(selector)).not.toBeNull();
    return document.querySelector(selector);
  });

test.each(PUZZLES)('following hints wins %s at par', async (_, { args }) => {
  render(<TogglePuzzle {...args} remarks={false} />);
  await waitFor(() => expect(shownStat('par')).toMatch(/^\d+$/));
  for (let left = +shownStat('par'); left; left--) {
    fireEvent.click(button('Hint'));
    fireEvent.click(await find('[data-hint]'));
  }
  expect(shownStatus()).toBe('won');
});

test.each(PUZZLES)('a server draws %s with no style attribute', async (_, { args }) => {
  const host = document.createElement('div');
  host.innerHTML = renderToString(<TogglePuzzle {...args} />);
  expect(host.querySelectorAll('[data-cell][data-x]').length).toBe(
    args.positions ? args.effects.length : 0,
  );
  expect(host.querySelectorAll('[data-switch]').length).toBe(args.buttons?.length ?? 0);
  expect(host.querySelector('[style]')).toBeNull();
  const onRecoverableError = vi.fn();
  const root = await act(async () =>
    hydrateRoot(host, <TogglePuzzle {...args} />, { onRecoverableError }),
  );
  act(() => root.unmount());
  expect(onRecoverableError).not.toHaveBeenCalled();
});

test('a switch tells and previews what it changes, and cells take no press', async () => {
  render(<TogglePuzzle {...Switches.args} />);
  fireEvent.click(cellAt(0));
  expect(shownStat('moves')).toBe('0');
  const second = button('Switch 2');
  expect(second).toHaveAttribute('aria-description', 'Changes light 2 and light 4.');
  await userEvent.hover(second);
  expect(cellsWith('data-preview')).toEqual([1, 3]);
  second.focus();
  await userEvent.keyboard('{Enter}');
  expect(screen.getByRole('status')).toHaveTextContent(
    'Pressed Switch 2. Now light 2: on and light 4: on.',
  );
  fireEvent.click(button('Solution'));
  expect(await find('[data-presses]')).toBe(button('Switch 4'));
});

test('the arrow keys go round a ring, and a preview tells forward from back', async () => {
  render(<TogglePuzzle {...RingOfKnobs.args} />);
  await userEvent.tab();
  await userEvent.keyboard('{ArrowLeft}');
  expect(cellAt(7)).toHaveFocus();
  expect(cellAt(7)).toHaveAccessibleName('dial 8: state 3');
  await userEvent.keyboard('{ArrowDown}{Enter}');
  expect(shownStates().join('')).toBe('31002032');
  expect([7, 0, 1].map((cell) => cellAt(cell).dataset.by)).toEqual(['−1', '+1', '−1']);
});

test('arrows read as directions, under the site’s names, and an open goal as any', () => {
  const game = create({ states: [4, 4, 8], cells: [1, 2, 1], goal: [3, null, 0] });
  render(<ToggleBoard game={game} face="arrow" labels={{ cellName: 'Statue {number}' }} />);
  expect(screen.getAllByRole('gridcell').map((cell) => cell.getAttribute('aria-label'))).toEqual([
    'Statue 1: right, goal left',
    'Statue 2: down, goal any',
    'Statue 3: 45 degrees, goal up',
  ]);
});

test('a return to an earlier board is noticed where two switches undo each other', async () => {
  render(<TogglePuzzle states={5} cells={[1, 1]} goal="off" buttons={[[0], [[0, -1]], [1]]} />);
  fireEvent.click(button('Switch 1'));
  fireEvent.click(button('Switch 2'));
  const status = document.querySelector('.lights-status');
  await waitFor(() => expect(REMARKS.back).toContain(status.lastChild.textContent));
});

test('free play goes on past a win', () => {
  render(<TogglePuzzle {...FreePlay.args} />);
  expect(screen.getByRole('status')).toHaveTextContent('The board is at its goal.');
  const statuses = [0, 0, 24].map((cell) => {
    fireEvent.click(cellAt(cell));
    return shownStatus();
  });
  expect(statuses).toEqual(['playing', 'won', 'playing']);
});

test('no two cells of a layout overlap, and all stay on the board', () => {
  const rings = [2, 3, 5, 8, 13, 40].map((count) => layoutOf('ring', count));
  for (const { side, corners } of [...rings, layoutOf(FreeLayout.args.positions, 6)]) {
    corners.forEach(([x, y], cell) => {
      expect(Math.min(x, y)).toBeGreaterThanOrEqual(0);
      expect(Math.max(x, y) * side + 1).toBeLessThanOrEqual(side + 1e-9);
      for (const [otherX, otherY] of corners.slice(0, cell)) {
        expect(Math.hypot(x - otherX, y - otherY) * side).toBeGreaterThan(1);
      }
    });
  }
});

test('the label notch numbers a dial as it does a slider', () => {
  const dials = { rows: 1, cols: 2, states: 4, cells: [0, 3], face: 'dial' };
  const numbers = () => [0, 1].map((cell) => cellAt(cell).dataset.number);
  const { rerender } = render(<TogglePuzzle {...dials} />);
  expect(numbers()).toEqual(['0', '3']);
  rerender(<TogglePuzzle {...dials} labels={{ notch: '{number}' }} />);
  expect(numbers()).toEqual(['1', '4']);
});
