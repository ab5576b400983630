import { fireEvent, render } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { BigChain, Dice, Minesweeper, NumberTiles, TogglePuzzle } from '../index';
import { button, cellAt, shownStat } from '../testing/board';

const GAMES = { TogglePuzzle, Minesweeper, BigChain, NumberTiles, Dice };
const find = (selector) => document.querySelector(selector);
const boxOf = (selector) => find(selector).getBoundingClientRect().toJSON();
const actionsIn = (selector) =>
  [...document.querySelectorAll(`${selector} > [data-action]`)].map((each) => each.dataset.action);
const classic = { preset: 'classic', seed: 1 };

test.each(Object.keys(GAMES))('%s fits a parent of a given height', (name) => {
  const Game = GAMES[name];
  render(
    <div style={{ height: 360, width: 600 }}>
      <Game seed={1} theme={{ width: '600px' }} />
    </div>,
  );
  const root = boxOf('.lights');
  expect(root.height).toBeLessThanOrEqual(360);
  expect(boxOf('.lights-toolbar').bottom).toBeLessThan(root.bottom);
  const last = [...document.querySelectorAll('[data-cell]')].at(-1).getBoundingClientRect();
  expect(last.bottom).toBeLessThan(boxOf('.lights-status').top);
});

test.each(['62.5%', '10px'])('a root font size of %s changes nothing', (fontSize) => {
  render(<Minesweeper seed={1} />);
  const measure = () => [boxOf('.lights'), getComputedStyle(button('Undo')).fontSize];
  const before = measure();
  document.documentElement.style.fontSize = fontSize;
  onTestFinished(() => document.documentElement.removeAttribute('style'));
  expect(measure()).toEqual(before);
  expect(before[1]).toBe('12px');
});

test('a narrow toolbar keeps its main actions, and the keyboard reaches the rest', async () => {
  render(<Minesweeper seed={1} style={{ width: 220 }} />);
  await expect
    .poll(() => actionsIn('.lights-toolbar'))
    .toEqual(['undo', 'hint', 'flagMode', 'newGame']);
  button('Menu').focus();
  await userEvent.keyboard('{Enter}');
  expect(actionsIn('.lights-menu')).toEqual(
    expect.arrayContaining(['redo', 'restart', 'chances', 'settings', 'sound']),
  );
  await userEvent.keyboard('{Escape}');
  expect([find('.lights-menu'), document.activeElement]).toEqual([null, button('Menu')]);
  await userEvent.keyboard('{Enter}{ArrowUp}{Enter}{Enter}');
  expect(button('Sound')).toHaveAttribute('aria-pressed', 'true');
  await userEvent.click(find('.lights-stats'));
  expect(find('.lights-menu')).toBeNull();
});

test('a panel, the help mark and the offer to reopen move nothing', async () => {
  render(<TogglePuzzle {...classic} style={{ height: 420 }} />);
  const places = () => [boxOf('[role=grid]'), boxOf('.lights-toolbar')];
  const before = places();
  await userEvent.click(cellAt(0));
  await userEvent.click(cellAt(1));
  await userEvent.click(button('Undo'));
  expect(find('.lights-helped')).toHaveTextContent('Restart clears this mark');
  await userEvent.click(button('Hint'));
  expect(find('.lights-helped')).toHaveTextContent('Restart keeps this mark');
  expect(places()).toEqual(before);
  await userEvent.click(button('New game'));
  expect([find('.lights-helped'), find('[data-action=reopen]').tagName]).toEqual([null, 'BUTTON']);
  await userEvent.click(button('Colours'));
  await expect.poll(() => find('[data-floats] .lights-panel')).not.toBeNull();
  expect(places()).toEqual(before);
  await userEvent.click(button('Close'));
  expect(button('Colours')).toHaveFocus();
});

test('the corner of a round cell takes a click', async () => {
  render(<TogglePuzzle {...classic} theme={{ radius: '50%' }} />);
  const [cell, grid] = [boxOf('[data-cell="7"]'), boxOf('[role=grid]')];
  const before = cellAt(12).dataset.state;
  const position = { x: cell.x - grid.x + 1, y: cell.y - grid.y + 1 };
  await userEvent.click(find('[role=grid]'), { position });
  expect([shownStat('moves'), cellAt(12).dataset.state]).toEqual(['1', `${1 - before}`]);
});

test('a cell beside a hole knows its column', () => {
  render(<TogglePuzzle rows={3} cols={3} holes={[3]} seed={1} />);
  expect(cellAt(4)).toHaveAttribute('aria-colindex', '2');
});

test('a large board zooms, and a hint scrolls into view', async () => {
  const cells = Array(400).fill(0).with(399, 1);
  render(
    <TogglePuzzle
      rows={20}
      cols={20}
      cells={cells}
      goal="off"
      effects={cells.map((_, cell) => [cell])}
      style={{ width: 400, height: 400 }}
    />,
  );
  const board = find('.lights-board');
  await userEvent.click(button('Hint'));
  await expect.poll(() => Math.min(board.scrollLeft, board.scrollTop)).toBeGreaterThan(100);
  expect(boxOf('[data-hint]').right).toBeLessThanOrEqual(boxOf('.lights-board').right);
  await expect.poll(() => find('[data-action=zoom]')).not.toBeNull();
  await userEvent.click(button('Zoom out'));
  expect([board.scrollWidth, board.scrollHeight]).toEqual([board.clientWidth, board.clientHeight]);
  const small = cellAt(0).offsetWidth;
  cellAt(0).focus();
  await userEvent.keyboard('++++');
  expect(cellAt(0).offsetWidth).toBeGreaterThan(small * 1.5);
});

test('a board of more than 99 cells a side zooms out and in again', async () => {
  render(<BigChain rows={8} cols={120} seed={1} style={{ width: 800, height: 400 }} />);
  await expect.poll(() => find('[data-action=zoom]')).not.toBeNull();
  fireEvent.click(find('[data-action=zoom]'));
  await expect.poll(() => find('[data-action=zoom]').textContent).toBe('Zoom in');
  fireEvent.click(find('[data-action=zoom]'));
  expect(cellAt(0).offsetWidth).toBeGreaterThan(35);
  await expect.poll(() => find('[data-action=zoom]').textContent).toBe('Zoom out');
});

test('it is silent until the switch is on, and then sounds and buzzes', async () => {
  const tone = vi.spyOn(AudioContext.prototype, 'createOscillator');
  const buzz = vi.spyOn(navigator, 'vibrate');
  onTestFinished(() => vi.restoreAllMocks());
  const onSoundChange = vi.fn();
  render(<TogglePuzzle {...classic} onSoundChange={onSoundChange} />);
  await userEvent.click(cellAt(0));
  await userEvent.click(button('Sound'));
  expect([tone.mock.calls, onSoundChange.mock.calls]).toEqual([[], [[true]]]);
  await userEvent.click(cellAt(1));
  await expect.poll(() => [tone.mock.calls.length, buzz.mock.calls.length]).toEqual([1, 1]);
});

test('a press ripples through its cells, and a win is celebrated', async () => {
  const cells = [1, 1, 0, 1, 0, 0, 0, 0, 0];
  render(<TogglePuzzle rows={3} cells={cells} goal="off" theme={{ speed: '20s' }} />);
  await userEvent.hover(cellAt(8));
  await vi.dynamicImportSettled();
  await userEvent.click(cellAt(0));
  await expect.poll(() => find('.lights-confetti')).not.toBeNull();
  const ripples = cells.map(
    (_, cell) =>
      cellAt(cell)
        .getAnimations()
        .find(({ effect }) => effect.composite === 'add')
        ?.effect.getTiming().delay,
  );
  expect(ripples.slice(0, 5)).toEqual([0, 4000, undefined, 4000, undefined]);
});
