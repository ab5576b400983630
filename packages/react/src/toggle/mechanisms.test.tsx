import { create } from '@lights/core';
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import de from '../locales/de';
import { button, cellAt, cellsWith, shownStat, shownStates, shownStatus } from '../testing/board';
import { ToggleBoard, TogglePuzzle, useToggleBoard, useTogglePuzzle } from './index';
import * as stories from './stories/Mechanisms.stories';

const { Lock, Jugs, TurningBlocks, Counters, TwoWayDials, Interlock } = stories;
const PUZZLES = Object.entries({ Lock, Jugs, TurningBlocks, Counters, TwoWayDials, Interlock });
/** The second plate's own press takes it left. */
const PLATES = {
  cells: [0, 6],
  states: 7,
  ends: 'stop',
  reversible: true,
  effects: [[0, 1], [[1, -1]]],
  goal: [3, 3],
};

const find = (selector) => waitFor(() => document.querySelector(selector) ?? expect.fail(selector));
const status = () => screen.getByRole('status');
const shown = () => shownStates().join('');

async function pressMarked() {
  const marked = await find('[data-hint]');
  fireEvent.click(marked.querySelector(`[data-side="${marked.dataset.toward}"]`) ?? marked);
}

test.each(PUZZLES)(
  'hints win %s at par, and so do the marks of its solution',
  async (_, { args }) => {
    render(<TogglePuzzle {...args} remarks={false} />);
    await waitFor(() => expect(shownStat('par')).toMatch(/^\d+$/));
    for (let left = +shownStat('par'); left; left--) {
      fireEvent.click(button('Hint'));
      await pressMarked();
    }
    expect(shownStatus()).toBe('won');
    fireEvent.click(button('Restart'));
    fireEvent.click(button('Solution'));
    for (let left = +shownStat('par'); left; left--) await pressMarked();
    expect(shownStatus()).toBe('won');
  },
);

test.each(PUZZLES)('a server draws %s with no style attribute', async (_, { args }) => {
  const host = document.createElement('div');
  host.innerHTML = renderToString(<TogglePuzzle {...args} />);
  const ends = args.cells.map((_, cell) => (args.ends === 'stop' ? 'stop' : args.ends?.[cell]));
  expect(host.querySelectorAll('.lights-slider')).toHaveLength(
    ends.filter((end) => end === 'stop').length,
  );
  expect(host.querySelector('[style]')).toBeNull();
  const onRecoverableError = vi.fn();
  const root = await act(async () =>
    hydrateRoot(host, <TogglePuzzle {...args} />, { onRecoverableError }),
  );
  act(() => root.unmount());
  expect(onRecoverableError).not.toHaveBeenCalled();
});

test('a slider goes the way of the key, the arrow or the swipe', async () => {
  render(<TogglePuzzle {...PLATES} />);
  expect(cellAt(1)).toHaveAccessibleName('slider 2: state 6, goal state 3');
  expect(cellAt(1)).toHaveAttribute('aria-description', 'From state 0 to state 6.');
  await userEvent.tab();
  await userEvent.keyboard('{ArrowDown}{ArrowLeft}{ArrowLeft}{ArrowLeft}{ArrowRight}');
  expect(shown()).toBe('04');
  expect(status()).toHaveTextContent('Pressed slider 2 right. Now slider 2: state 4.');
  await userEvent.click(button('slider 1 right'));
  expect(shown()).toBe('15');
  // The click that ends a swipe is no second press.
  const target = button('slider 2 right');
  await userEvent.pointer([
    { keys: '[MouseLeft>]', target, coords: { clientX: 200 } },
    { coords: { clientX: 150 } },
    '[/MouseLeft]',
  ]);
  expect([shown(), shownStat('moves')]).toEqual(['14', '6']);
});

test('Shift turns a dial back, and a switch has a second key', async () => {
  const { unmount } = render(<TogglePuzzle {...TwoWayDials.args} />);
  await userEvent.tab();
  await userEvent.keyboard('{Shift>}{Enter}{/Shift}');
  expect(shown()).toBe('022');
  await userEvent.click(button('dial 3 backwards'));
  expect(shown()).toBe('021');
  unmount();
  render(<TogglePuzzle {...TurningBlocks.args} />);
  expect(button('Switch 1 backwards').getAttribute('aria-description')).toMatch(
    /^Moves row 1, column 2 to row 1, column 1, /,
  );
  fireEvent.click(button('Switch 1 backwards'));
  expect(shown()).toBe('011100');
});

test('a jam says why each time, is no move, and is forgotten with the next one', () => {
  render(<TogglePuzzle {...PLATES} />);
  fireEvent.click(button('slider 1 right'));
  const first = status().textContent;
  expect(first.trim()).toBe('Blocked: slider 2 would go past its high end.');
  expect([cellsWith('data-blocking'), shownStat('moves')]).toEqual([[1], '0']);
  fireEvent.click(button('slider 1 right'));
  expect(status().textContent).not.toBe(first);
  fireEvent.click(button('slider 2 left'));
  fireEvent.click(button('Undo'));
  expect(status()).not.toHaveTextContent('Blocked');
  expect(cellsWith('data-blocking')).toEqual([]);
});

test.each([
  [Interlock.args, 2, 'Blocked: light 1 must be on.'],
  [{ ...TwoWayDials.args, cells: [3, 3, 0] }, 0, 'Blocked: that would lead to a forbidden board.'],
  [{ cells: [0, 1], litOnly: true }, 0, 'Blocked: row 1, column 1 must be on.'],
  [{ cells: [0, 1], states: 9, litOnly: true }, 0, 'Blocked while row 1, column 1 is state 0.'],
  [{ ...PLATES, locale: de }, 0, 'Blockiert: Schieber 2 ginge über das obere Ende hinaus.'],
])('a press that is not allowed says why: %#', (props, cell, reason) => {
  render(<TogglePuzzle rows={1} cols={props.cells.length} {...props} />);
  fireEvent.click(cellAt(cell));
  expect(status()).toHaveTextContent(reason);
});

test('a bare board says why itself, unless the site does', () => {
  const [game, onRefuse] = [create(PLATES), vi.fn()];
  const { rerender } = render(<ToggleBoard game={game} onPlay={() => {}} />);
  fireEvent.click(button('slider 1 left'));
  expect(status()).toHaveTextContent('Blocked: slider 1 would go past its low end.');
  rerender(<ToggleBoard game={game} onPlay={() => {}} onRefuse={onRefuse} />);
  fireEvent.click(button('slider 1 left'));
  expect(onRefuse.mock.calls).toEqual([['Blocked: slider 1 would go past its low end.', 2]]);
  expect(screen.queryByRole('status')).toBeNull();
});

test('a site’s own markup has both directions and the reasons', () => {
  function Own() {
    const board = useToggleBoard(useTogglePuzzle(PLATES));
    return (
      <>
        <div {...board.getGridProps()}>
          {board.rows.map(([cell]) => (
            <div key={cell} {...board.getCellProps(cell)}>
              <i {...board.getArrowProps(cell, 'left')} />
              <i {...board.getArrowProps(cell, 'right')} />
            </div>
          ))}
        </div>
        <p {...board.getStatusProps()} />
      </>
    );
  }
  render(<Own />);
  fireEvent.click(button('slider 2 right'));
  expect(status()).toHaveTextContent('Blocked: slider 2 would go past its high end.');
  fireEvent.click(button('slider 2 left'));
  expect(shown()).toBe('05');
});

test('the solution is told in runs, and only its first is marked', async () => {
  render(<TogglePuzzle {...PLATES} />);
  fireEvent.click(button('Solution'));
  await find('[data-hint]');
  expect(status()).toHaveTextContent('9 to go: slider 2 left ×6, then slider 1 right ×3');
  expect(cellsWith('data-presses')).toEqual([1]);
  expect(cellAt(1).dataset).toMatchObject({ presses: '6', toward: 'left' });
});

test('a preview follows the arrow, and a pour shows all that it moves', async () => {
  const { unmount } = render(<TogglePuzzle {...PLATES} cells={[1, 1]} />);
  await userEvent.hover(button('slider 1 left'));
  expect([0, 1].map((cell) => cellAt(cell).dataset.by)).toEqual(['−1', '−1']);
  unmount();
  render(<TogglePuzzle {...Jugs.args} cells={[0, 5]} />);
  await userEvent.hover(button('Pour 2 into 1'));
  expect([0, 1].map((cell) => cellAt(cell).dataset.by)).toEqual(['+3', '−3']);
  fireEvent.click(button('Pour 2 into 1'));
  expect(status()).toHaveTextContent('Now jug 1: state 3 and jug 2: state 2.');
});

test('remarks on a mechanism are true', async () => {
  const remarks = { closer: ['closer'], further: ['further'], back: ['back'], neutral: ['same'] };
  render(<TogglePuzzle {...Jugs.args} remarks={remarks} />);
  for (const [name, remark] of [
    ['Fill 2', 'closer'],
    ['Pour 2 into 1', 'closer'],
    ['Fill 2', 'further'],
    ['Empty 1', 'back'],
  ]) {
    fireEvent.click(button(name));
    const line = document.querySelector('.lights-status');
    await waitFor(() => expect(line.lastChild.textContent).toBe(remark));
  }
});

test('the player goes through several goals', () => {
  render(<TogglePuzzle {...TurningBlocks.args} />);
  expect(cellAt(0)).toHaveAccessibleName('row 1, column 1: on, goal on');
  fireEvent.click(button('Next goal'));
  expect(cellAt(0)).toHaveAccessibleName('row 1, column 1: on, goal off');
  expect(screen.getByText(/^Goal 2 of 2; any one wins\./)).toBeInTheDocument();
});

test('sliders have two colours to choose, however many states they have', async () => {
  render(<TogglePuzzle {...Counters.args} />);
  fireEvent.click(button('Colours'));
  await screen.findByLabelText('Colour for Knob');
  expect(document.querySelectorAll('.lights-choice input')).toHaveLength(2);
});

test.each([
  ['hex', 2, 'row 1, column 1'],
  ['hex', 47, 'row 7, column 4'],
  ['cube', 3, 'row 1, column 1'],
  ['cube', 47, 'row 4, column 12'],
])('on the %s, cell %i is counted among the cells that are there', (preset, cell, name) => {
  render(<ToggleBoard game={create({ preset })} />);
  expect(cellAt(cell).getAttribute('aria-label').split(':')[0]).toBe(name);
});
