import { create, play, PRESETS, solve } from '@lights/core';
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createRef } from 'react';
import { flushSync } from 'react-dom';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { describe, expect, test, vi } from 'vitest';
import { button, cellAt, cellsWith, shownStat, shownStates, shownStatus } from '../testing/board';
import { REMARKS } from './remarks';
import { TogglePuzzle } from './index';

const classic = { preset: 'classic', seed: 'component' };
const press = (cell) => fireEvent.click(cellAt(cell));
const aside = () => document.querySelector('.lights-status').lastChild.nodeValue;
const dealt = () => waitFor(() => expect(shownStat('par')).toMatch(/\d/));
const marked = (attribute) =>
  waitFor(() => {
    expect(cellsWith(attribute)).not.toEqual([]);
    return cellsWith(attribute);
  });

test('a win at par is told, and ends play', async () => {
  const { moves } = solve(create(classic));
  render(<TogglePuzzle {...classic} />);
  await waitFor(() => expect(shownStat('par')).toBe(`${moves.length}`));
  [...moves, 0].forEach(press);
  expect(screen.getByRole('status')).toHaveTextContent(
    `Solved in ${moves.length} presses: perfect`,
  );
  expect([shownStatus(), shownStat('moves')]).toEqual(['won', `${moves.length}`]);
});

test.each([...PRESETS])('following hints wins %s', async (preset) => {
  render(<TogglePuzzle preset={preset} seed={3} par={4} remarks={false} />);
  await dealt();
  for (let step = 0; step < 4; step++) {
    fireEvent.click(button('Hint'));
    press((await marked('data-hint'))[0]);
    expect(cellsWith('data-hint')).toEqual([]);
  }
  expect(screen.getByRole('status')).toHaveTextContent('with help');
});

test('the solution stays right after a stray press, and goes with the board', async () => {
  render(<TogglePuzzle {...classic} />);
  fireEvent.click(button('Solution'));
  const first = await marked('data-presses');
  const stray = shownStates().findIndex((_, cell) => !first.includes(cell));
  press(stray);
  const marks = await marked('data-presses');
  expect(marks).toHaveLength(solve(play(create(classic), stray)).moves.length);
  marks.reverse().forEach(press);
  expect(shownStatus()).toBe('won');
  fireEvent.click(button('New game'));
  expect(button('Solution')).toHaveAttribute('aria-pressed', 'false');
});

test('a long burst of presses, with no pause for React, raises no error', () => {
  render(<TogglePuzzle rows={6} cols={6} seed={1} storageKey="burst" />);
  const complaints = vi.spyOn(console, 'error');
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', false);
  for (let turn = 0; turn < 200; turn++) flushSync(() => cellAt(turn % 7).click());
  vi.unstubAllGlobals();
  expect([shownStat('moves'), complaints.mock.calls]).toEqual(['200', []]);
  complaints.mockRestore();
});

test('an unsolvable board says so', async () => {
  render(<TogglePuzzle preset="classic" cells={[1, ...Array(24).fill(0)]} />);
  fireEvent.click(button('Hint'));
  expect(await screen.findByText(/cannot be solved/)).toBeVisible();
  expect(screen.queryByRole('button', { name: 'New game' })).toBeNull();
});

describe('remarks', () => {
  const remarkAfter = async (cell) => {
    press(cell);
    await waitFor(() => expect(aside()).toBeTruthy());
    return aside();
  };
  const board = { rows: 6, cols: 6, goal: 'off', seed: 1, par: 12 };
  const { moves } = solve(create(board));
  const stray = [...Array(36).keys()].find((cell) => !moves.includes(cell));

  test('fit the move and do not repeat', async () => {
    render(<TogglePuzzle {...board} />);
    await dealt();
    expect(REMARKS.further).toContain(await remarkAfter(stray));
    expect(REMARKS.back).toContain(await remarkAfter(stray));
    const said = new Set();
    for (const cell of moves.slice(1)) said.add(await remarkAfter(cell));
    expect(said.size).toBe(11);
    expect(REMARKS.closer).toEqual(expect.arrayContaining([...said]));
  });

  test('a site’s own take turns, and false turns them off', async () => {
    const { rerender } = render(<TogglePuzzle {...board} remarks={{ closer: ['a', 'b'] }} />);
    await dealt();
    const said = [];
    for (const cell of moves.slice(0, 4)) said.push(await remarkAfter(cell));
    expect(said.join('')).toMatch(/^(abab|baba)$/);
    rerender(<TogglePuzzle {...board} remarks={false} />);
    expect(await remarkAfter(stray)).toBe('Turn all the lights off.');
  });
});

describe('the grid', () => {
  const focused = () => +document.activeElement.dataset.cell;

  test.each([
    ['{ArrowRight}{ArrowDown}', 6],
    ['{ArrowLeft}{ArrowUp}', 0],
    ['{End}{ArrowRight}', 4],
    ['{ArrowDown}{End}{Home}', 5],
    ['{Control>}{End}{/Control}', 23],
    ['{ArrowDown}{End}{Control>}{Home}{/Control}', 0],
    ['{ArrowDown}{ArrowDown}{ArrowRight}{ArrowRight}', 13],
  ])('%s goes to cell %i, past holes', async (keys, cell) => {
    render(<TogglePuzzle {...classic} holes={[12, 24]} />);
    await userEvent.tab();
    await userEvent.keyboard(keys);
    expect(focused()).toBe(cell);
    expect(cellsWith('tabindex="0"')).toEqual([cell]);
  });

  test('cells that touch only at corners can still be reached', async () => {
    render(<TogglePuzzle rows={2} cols={2} holes={[0, 3]} cells={[0, 1, 0, 0]} />);
    await userEvent.tab();
    await userEvent.keyboard('{ArrowDown}');
    expect(focused()).toBe(2);
  });

  test('Enter and Space press, and the one status line tells of it', async () => {
    render(<TogglePuzzle cells={[1, 0, 0, 0, 0, 0, 0, 0, 0]} />);
    await userEvent.tab();
    await userEvent.keyboard('{Enter}{ArrowRight} ');
    expect(shownStates().join('')).toBe('101110000');
    expect(screen.getByRole('status')).toHaveTextContent('Pressed row 1, column 2: off. 4 changed');
  });

  test('a press is previewed under the pointer and the focus', async () => {
    render(<TogglePuzzle seed={1} />);
    await userEvent.hover(cellAt(4));
    expect(cellsWith('data-preview')).toEqual([1, 3, 4, 5, 7]);
    await userEvent.unhover(cellAt(4));
    expect(cellsWith('data-preview')).toEqual([]);
    await userEvent.tab();
    await userEvent.keyboard('{End}');
    expect(cellsWith('data-preview')).toEqual([1, 2, 5]);
  });

  test('a press draws only the cells that it changes', () => {
    const renderCell = vi.fn(() => null);
    render(<TogglePuzzle rows={20} cols={20} seed={1} renderCell={renderCell} />);
    renderCell.mockClear();
    press(210);
    expect(renderCell.mock.calls.length).toBeLessThan(10);
  });
});

test('parts can be hidden, and other props and the ref go to the root', () => {
  const ref = createRef();
  render(<TogglePuzzle hide={['par', 'undo', 'solution']} id="own" className="mine" ref={ref} />);
  const names = screen.getAllByRole('button').map((element) => element.textContent);
  expect(names).toEqual(['Redo', 'Restart', 'Hint', 'Colours', 'New game', 'Sound']);
  expect(screen.queryByText('Par')).toBeNull();
  expect(ref.current).toBe(document.querySelector('#own.lights.mine'));
});

test('a board too large for the screen is refused', () => {
  expect(() => renderToString(<TogglePuzzle rows={900} cols={900} />)).toThrow(/40000 cells/);
});

describe('on a server', () => {
  async function hydrate(element) {
    const container = document.body.appendChild(document.createElement('div'));
    container.innerHTML = renderToString(element);
    const sent = shownStates().join('');
    const html = container.innerHTML;
    const complaints = vi.spyOn(console, 'error');
    const root = await act(async () => hydrateRoot(container, element));
    const shown = shownStates().join('');
    act(() => root.unmount());
    container.remove();
    expect(complaints).not.toHaveBeenCalled();
    complaints.mockRestore();
    return { sent, shown, html };
  }

  test('without a seed, a blank board is sent and each visit gets its own', async () => {
    const first = await hydrate(<TogglePuzzle preset="deluxe" />);
    const second = await hydrate(<TogglePuzzle preset="deluxe" />);
    expect(first.sent).toBe('0'.repeat(36));
    expect(first.shown).not.toBe(second.shown);
  });

  test('with a seed the board is sent, and no style attribute is', async () => {
    const { sent, shown, html } = await hydrate(<TogglePuzzle {...classic} theme="ocean" />);
    expect([sent, shown]).toEqual(Array(2).fill(create(classic).cells.join('')));
    expect(html).not.toContain('style=');
  });

  test('a saved game comes back after hydration', async () => {
    const { unmount } = render(<TogglePuzzle {...classic} storageKey="game" />);
    press(0);
    unmount();
    const { shown } = await hydrate(<TogglePuzzle {...classic} storageKey="game" />);
    expect(shown).toBe(play(create(classic), 0).cells.join(''));
  });
});

test('a look that is stored and passed back keeps the picks of an earlier visit', async () => {
  const onLookChange = vi.fn();
  render(<TogglePuzzle colors={['#111111']} images={['/old.png']} onLookChange={onLookChange} />);
  fireEvent.click(button('Colours'));
  fireEvent.change(await screen.findByLabelText('Colour for on'), { target: { value: '#222222' } });
  expect(onLookChange).toHaveBeenLastCalledWith({
    colors: ['#111111', '#222222'],
    images: ['/old.png', ''],
  });
  fireEvent.click(button('Reset colours'));
  expect(onLookChange).toHaveBeenLastCalledWith({});
});

test('colours can be picked in any order', async () => {
  const { container } = render(<TogglePuzzle />);
  fireEvent.click(button('Colours'));
  fireEvent.change(await screen.findByLabelText('Colour for on'), { target: { value: '#222222' } });
  fireEvent.change(screen.getByLabelText('Colour for off'), { target: { value: '#111111' } });
  expect(container.firstChild.style.getPropertyValue('--lights-color-0')).toBe('#111111');
});
