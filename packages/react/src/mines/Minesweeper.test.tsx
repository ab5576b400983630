import { create, fromPositionText, play } from '@lights/core/mines';
import { act, fireEvent, render, renderHook, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { renderToString } from 'react-dom/server';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { button, cellAt, cellsWith, shownStat, shownStates, shownStatus } from '../testing/board';
import { toPercent } from './faces';
import { MinesBoard } from './index';
import { Minesweeper } from './index';
import { explainMines, solveMines } from './solver';
import { useMinesweeper } from './index';

// * . . .
// . . . .
// . . . *
const small = { rows: 3, cols: 4, layout: [0, 11] };
const click = (cell) => fireEvent.click(cellAt(cell));
const flag = (cell) => fireEvent.contextMenu(cellAt(cell));
const stateAt = (cell) => cellAt(cell).dataset.state;
const said = () => screen.getByRole('status');
const openSettings = async () => {
  fireEvent.click(button('[+] Settings'));
  await screen.findByText(/A number counts/);
};

afterEach(() => vi.useRealTimers());

test('a win shows the time, 3BV and speed, and flags the mines', () => {
  vi.useFakeTimers();
  render(<Minesweeper {...small} />);
  act(() => vi.advanceTimersByTime(5000));
  click(3);
  act(() => vi.advanceTimersByTime(1250));
  expect([shownStat('time'), shownStat('threeBV')]).toEqual(['1', '–']);
  click(8);
  act(() => vi.advanceTimersByTime(5000));
  expect(['time', 'threeBV', 'mines'].map(shownStat)).toEqual(['1.25', '2', '0']);
  expect(said()).toHaveTextContent('You win! 1.60 3BV/s, 100% efficiency.');
  expect([shownStatus(), stateAt(0), vi.getTimerCount()]).toEqual(['won', 'flagged', 0]);
});

test('a loss shows mines and wrong flags; undo hides them, and the win is then helped', () => {
  render(<Minesweeper {...small} />);
  click(3);
  flag(4);
  expect(shownStat('mines')).toBe('1');
  click(0);
  expect([0, 4, 11].map(stateAt)).toEqual(['exploded', 'wrong', 'mine']);
  expect([shownStatus(), shownStat('threeBV')]).toEqual(['lost', '1/2']);
  fireEvent.click(button('Undo'));
  expect([0, 4, 11].map(stateAt)).toEqual(['hidden', 'flagged', 'hidden']);
  flag(4);
  click(8);
  expect(said()).toHaveTextContent('You win, with help.');
});

test('hidden mines never reach the page', () => {
  const [left, right] = [0, 2].map((mine) => {
    const game = play(create({ rows: 1, cols: 3, layout: [mine] }), { type: 'reveal', cell: 1 });
    return (
      renderToString(<Minesweeper value={game} />) + renderToString(<MinesBoard game={game} />)
    );
  });
  expect(left).toContain('data-state="1"');
  expect(left).toBe(right);
});

test('Restart plays the same board again, and marks where it began', () => {
  render(<Minesweeper level="beginner" />);
  click(40);
  const first = shownStates();
  fireEvent.click(button('Restart'));
  expect([new Set(shownStates()), cellsWith('data-start')]).toEqual([new Set(['hidden']), [40]]);
  click(40);
  expect([shownStates(), cellsWith('data-start')]).toEqual([first, []]);
});

test('a win on a board that was seen before a restart is helped', () => {
  const onWin = vi.fn();
  render(<Minesweeper {...small} onWin={onWin} />);
  click(0);
  fireEvent.click(button('Restart'));
  [3, 8].forEach(click);
  expect(onWin.mock.calls).toMatchObject([[{ safeLeft: 0 }, { helped: true }]]);
  expect(said()).toHaveTextContent('You win, with help.');
});

test('an unseeded game resumes from storage on the same board', () => {
  const { unmount } = render(<Minesweeper level="expert" storageKey="mines" />);
  click(200);
  const before = shownStates();
  unmount();
  render(<Minesweeper level="expert" storageKey="mines" />);
  expect(shownStates()).toEqual(before);
});

test('in flag mode a tap flags, and still chords on a number', () => {
  render(<Minesweeper {...small} />);
  click(5);
  fireEvent.click(button('Flag mode'));
  expect(button('Flag mode')).toHaveAttribute('aria-pressed', 'true');
  [0, 5].forEach(click);
  expect(shownStatus()).toBe('won');
});

test('the keyboard reveals, flags, chords and deals', async () => {
  const onChange = vi.fn();
  render(<Minesweeper defaultValue={create(small)} onChange={onChange} />);
  await userEvent.tab();
  await userEvent.keyboard('f{ArrowDown}{ArrowRight}{Enter}');
  expect(said()).toHaveTextContent('row 2, column 2: 1.');
  await userEvent.keyboard(
    '{ArrowUp}{Control>}f{/Control}{Shift>}{Enter}{/Shift}F{ArrowDown} {F2}',
  );
  expect(onChange.mock.calls.map(([, { move, cause }]) => move?.type ?? cause)).toEqual([
    'flag',
    'reveal',
    'flag',
    'flag',
    'chord',
    'newGame',
  ]);
});

describe('a long press', () => {
  const touch = { pointerType: 'touch', isPrimary: true };
  const hold = (ms) => {
    vi.useFakeTimers();
    const onMove = vi.fn();
    const { unmount } = render(<Minesweeper {...small} onMove={onMove} />);
    fireEvent.pointerDown(cellAt(0), touch);
    expect(cellsWith('data-held')).toEqual([0]);
    act(() => vi.advanceTimersByTime(ms));
    return { unmount, moves: () => onMove.mock.calls.map(([move]) => move.type) };
  };

  test.each([
    ['no contextmenu comes, as on iOS', 400, ['pointerUp', 'click']],
    ['contextmenu comes late, as on Android', 1500, ['contextMenu', 'pointerCancel']],
    ['the press is cancelled just before it', 400, ['pointerCancel', 'contextMenu']],
    ['contextmenu comes early', 200, ['contextMenu', 'pointerUp', 'click']],
  ])('flags once where %s', (_, ms, events) => {
    const { moves } = hold(ms);
    for (const event of events) fireEvent[event](cellAt(0), touch);
    act(() => vi.advanceTimersByTime(1000));
    expect([moves(), cellsWith('data-held')]).toEqual([['flag'], []]);
    click(5);
    expect(moves()).toEqual(['flag', 'reveal']);
  });

  test.each([
    ['a scroll', () => fireEvent.pointerCancel(cellAt(0), touch)],
    ['a drag', () => fireEvent.pointerMove(cellAt(0), { ...touch, clientX: 30 })],
    ['a pinch', () => fireEvent.pointerDown(cellAt(5), { pointerType: 'touch' })],
    ['unmounting', (unmount) => unmount()],
  ])('is called off by %s', (_, interrupt) => {
    const { moves, unmount } = hold(100);
    interrupt(unmount);
    act(() => vi.advanceTimersByTime(1000));
    expect(moves()).toEqual([]);
  });
});

describe('settings', () => {
  test('fold away, and choose a level and how it is dealt', async () => {
    const onChange = vi.fn();
    render(<Minesweeper onChange={onChange} />);
    await openSettings();
    fireEvent.click(screen.getByLabelText('The first click opens an area'));
    fireEvent.click(screen.getByLabelText('No guessing needed'));
    fireEvent.click(button('Medium'));
    fireEvent.click(button('New game'));
    expect(onChange.mock.lastCall[0]).toMatchObject({
      rows: 15,
      mines: 25,
      noGuess: true,
      firstClick: 'safe',
    });
    expect(button('Medium')).toHaveAttribute('aria-pressed', 'true');
    fireEvent.click(button('[−] Settings'));
    expect(screen.queryByText('Medium')).toBeNull();
  });

  test('take a custom size, name what is wrong with one', async () => {
    render(<Minesweeper />);
    await openSettings();
    const type = (name, value) =>
      fireEvent.change(screen.getByRole('spinbutton', { name }), { target: { value } });
    type('Columns', '4');
    type('Rows', '2');
    fireEvent.click(button('Start custom game'));
    expect(screen.getByRole('alert')).toHaveTextContent(
      'Mines must be a whole number from 1 to 7.',
    );
    type('Mines', '3');
    fireEvent.keyDown(screen.getByLabelText('Rows'), { key: 'Enter' });
    expect([shownStates().length, shownStat('mines')]).toEqual([8, '3']);
    expect(screen.queryByRole('alert')).toBeNull();
  });

  test('offer no other board under a given layout', async () => {
    render(<Minesweeper {...small} />);
    await openSettings();
    expect([screen.queryByText('Easy'), screen.queryByText('New game')]).toEqual([null, null]);
  });
});

test('a no-guess deal that cannot be met is told, until the next game', async () => {
  render(<Minesweeper rows={2} cols={2} mines={1} noGuess />);
  click(0);
  await waitFor(() => expect(said()).toHaveTextContent('use fewer mines'), { timeout: 10_000 });
  fireEvent.click(button('New game'));
  expect(said()).not.toHaveTextContent('use fewer mines');
});

describe('the solver', () => {
  test('marks a safe cell and its proof', async () => {
    render(<Minesweeper rows={1} cols={5} layout={[1, 4]} />);
    [0, 2].forEach(click);
    fireEvent.click(button('Hint'));
    await screen.findByText('The marked numbers prove row 1, column 4 safe.');
    expect([cellsWith('data-hint'), cellsWith('data-proof')]).toEqual([[3], [0, 2]]);
  });

  test('says when a guess is needed', async () => {
    render(<Minesweeper rows={1} cols={3} layout={[0]} />);
    click(1);
    fireEvent.click(button('Hint'));
    expect(await screen.findByText(/A guess is needed/)).toHaveTextContent('50% risk');
  });

  test('keeps the chances right as play goes on', async () => {
    const chances = () => [0, 1, 2, 3, 4].map((cell) => cellAt(cell).dataset.chance).join();
    render(<Minesweeper rows={1} cols={5} layout={[1, 4]} />);
    click(2);
    fireEvent.click(button('Chances'));
    await waitFor(() => expect(chances()).toBe('50,50,,50,50'));
    click(0);
    await waitFor(() => expect(chances()).toBe(',100,,0,100'));
    expect(cellAt(3)).toHaveAccessibleName('row 1, column 4: hidden, 0% mine');
    click(3);
    expect([chances(), said().textContent]).toEqual([',,,,', expect.stringMatching('with help')]);
  });

  test('shows no figure for a position that is too tangled', async () => {
    const game = create({ rows: 70, cols: 70, layout: [...Array(1200).keys()] });
    const cells = game.cells.map((_, cell) => (cell % 2 && Math.floor(cell / 70) % 2 ? 2 : -1));
    const { result } = renderHook(() => useMinesweeper({ defaultValue: { ...game, cells } }));
    act(() => result.current.showChances(true));
    await waitFor(() => expect(result.current.chancesError?.code).toBe('too-tangled'));
    expect(result.current.chances).toBeUndefined();
  });

  test('rounds only a certain cell to 0 or 100', () => {
    expect([0, 1e-9, 0.255, 1 - 1e-9, 1].map(toPercent)).toEqual([0, 1, 26, 99, 100]);
  });

  test('solves a pasted position for a read-only board', async () => {
    const seen = fromPositionText('5x1x2\n1F1FH');
    const [chances, hint] = await Promise.all([solveMines(seen), explainMines(seen)]);
    render(<MinesBoard game={seen} chances={chances} hint={hint} />);
    expect(screen.getByRole('grid')).toHaveAttribute('aria-readonly', 'true');
    expect(shownStates()).toEqual(['1', 'flagged', '1', 'flagged', 'hidden']);
    expect([cellsWith('data-chance'), hint.move]).toEqual([[3, 4], { type: 'flag', cell: 3 }]);
    await expect(solveMines({ ...seen, mines: 0 })).rejects.toMatchObject({ code: 'impossible' });
  });
});

test('labels and cells can be replaced', async () => {
  render(
    <Minesweeper
      {...small}
      labels={{ mines: 'Minen', instructions: ['A number counts, auf Deutsch'] }}
      renderCell={({ state }) => (state === 1 ? 'eins' : null)}
    />,
  );
  click(5);
  await openSettings();
  expect(screen.getByText('Minen')).toBeVisible();
  expect(screen.getByText(/auf Deutsch/)).toBeVisible();
  expect(cellAt(5)).toHaveTextContent('eins');
});
