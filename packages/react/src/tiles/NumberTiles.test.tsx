import { create, hint } from '@lights/core/tiles';
import { fireEvent, render, screen, waitFor } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { button, cellAt, cellsWith, shownStat, shownStates, shownStatus } from '../testing/board';
import { NumberTiles } from './index';
import { TilesBoard } from './index';

const nearlyFull = { cells: [5, 5, 3, 1, 0, 0, 0, 0, 0], locked: [0], queue: [2, 4, 6], seed: 1 };

test('it shows the queue, the allowed numbers and the score', () => {
  render(<NumberTiles {...nearlyFull} score={119} />);
  expect(['queue', 'allowed', 'score'].map(shownStat)).toEqual(['2 4 6 ', '1–6', '119']);
  fireEvent.click(cellAt(3));
  expect(['allowed', 'score'].map(shownStat)).toEqual(['1–7', '121']);
  expect(screen.getByRole('status')).toHaveTextContent('It becomes red 3. Score 121. Next 4, 6,');
});

test("a cell's name tells green from red, and a red one takes no move", () => {
  const onMove = vi.fn();
  render(<NumberTiles {...nearlyFull} onMove={onMove} />);
  expect(cellAt(0)).toHaveAccessibleName('row 1, column 1: red 5');
  expect(cellAt(1)).toHaveAccessibleName('row 1, column 2: green 5');
  fireEvent.click(cellAt(0));
  expect(onMove).not.toHaveBeenCalled();
});

test('green cells show their sums, and the pointed one what it would do', () => {
  render(<TilesBoard game={create(nearlyFull)} onPlay={() => {}} />);
  expect(cellsWith('data-sum').map((cell) => cellAt(cell).dataset.sum)).toEqual(['7', '5', '3']);
  fireEvent.pointerOver(cellAt(2));
  expect(cellAt(2)).toHaveAttribute('aria-description', 'becomes red 5 and clears a line');
  expect(cellsWith('data-clears')).toEqual([0, 1, 2]);
  fireEvent.pointerOver(cellAt(0));
  expect(cellsWith('data-preview')).toEqual([]);
});

test('undo brings a line back, and leaves the numbers to come', () => {
  render(<NumberTiles {...nearlyFull} seed={undefined} />);
  fireEvent.click(cellAt(2));
  const queue = shownStat('queue');
  expect(shownStates().join('')).toBe('000100000');
  fireEvent.click(button('Undo'));
  expect([shownStates().join(''), cellsWith('data-cleared')]).toEqual(['211100000', []]);
  fireEvent.click(cellAt(8));
  expect(shownStat('queue')).toBe(queue);
});

test('the hint is marked and spoken', async () => {
  render(<NumberTiles {...nearlyFull} />);
  fireEvent.click(button('Hint'));
  await waitFor(() => expect(cellsWith('data-hint')).toEqual([hint(create(nearlyFull)).move]));
  expect(screen.getByRole('status')).toHaveTextContent(/Play row \d, column \d/);
});

test('the game ends when no move is left', () => {
  const [onWin, onEnd] = [vi.fn(), vi.fn()];
  render(<NumberTiles cells={[9, 8, 7, 1]} locked={[0, 1, 2]} queue={[2]} {...{ onWin, onEnd }} />);
  fireEvent.click(cellAt(3));
  expect([shownStatus(), onWin.mock.calls.length, onEnd.mock.calls.length]).toEqual(['over', 0, 1]);
  expect(screen.getByRole('status')).toHaveTextContent('No move is left. Score 2.');
});

test('with no seed, the server draws the board but no queue', () => {
  const html = renderToString(<NumberTiles />);
  expect(html.match(/role="gridcell"/g)).toHaveLength(25);
  expect(html.match(/<i>–/g)).toHaveLength(3);
  expect(html).not.toContain('style=');
});
