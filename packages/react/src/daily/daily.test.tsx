import { create, rules, solve } from '@lights/core';
import { verifyDaily } from '@lights/core/daily';
import { act, cleanup, fireEvent, render, renderHook, screen } from '@testing-library/react';
import { createRef, StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Minesweeper, TogglePuzzle, useDaily } from '../index';
import de from '../locales/de';
import { cellAt } from '../testing/board';
import { GAMES, press, shownCells } from '../testing/games';

const options = { preset: 'classic', par: 3 };
const daily = { name: 'paper', timeZone: 'Europe/Berlin' };
const boardOf = (date) => create({ ...options, seed: `paper/${date}` });
const ref = createRef();
const Paper = (props) => <TogglePuzzle {...options} daily={daily} controllerRef={ref} {...props} />;

const stat = (name) => document.querySelector(`[data-stat="${name}"] b`)?.textContent;
const win = () => solve(ref.current.game).moves.forEach((cell) => fireEvent.click(cellAt(cell)));
const comeBack = () => fireEvent(document, new Event('visibilitychange'));

/** Sets the time in Berlin, as it is a second later. */
function setTime(time) {
  vi.setSystemTime(Date.parse(`2027-01-${time}+01:00`) - 1000);
  act(() => vi.advanceTimersByTime(1000));
}

function reload(props) {
  cleanup();
  render(<Paper {...props} />, { wrapper: StrictMode });
}

async function sharedText() {
  const writeText = vi.fn();
  vi.stubGlobal('navigator', { clipboard: { writeText } });
  await act(async () => press('share'));
  return writeText.mock.calls[0][0].split('\n');
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] });
  setTime('04T12:00');
});

afterEach(() => {
  cleanup();
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test('two days make a streak, and a past day is shared with its own', async () => {
  reload();
  expect([ref.current.game, stat('streak'), stat('next')]).toEqual([
    boardOf('2027-01-04'),
    '0',
    '12:00:00',
  ]);
  win();
  setTime('05T08:00');
  comeBack();
  expect([ref.current.game, stat('streak')]).toEqual([boardOf('2027-01-05'), '1']);
  win();
  expect(await sharedText()).toEqual([
    'Daily puzzle · January 5, 2027',
    'Solved · Moves: 3 · Time: 0:00',
    'Streak: 2',
    `${location.origin}/`,
  ]);
  reload({ daily: { ...daily, date: '2027-01-04', url: 'paper.example' } });
  expect((await sharedText()).slice(2)).toEqual(['Streak: 1', 'paper.example']);
  setTime('07T00:00');
  expect(stat('streak')).toBe('0');
});

test('a board that is solved early counts, and one that is solved late does not', () => {
  for (const date of ['2027-01-03', '2027-01-04', '2027-01-05']) {
    reload({ daily: { ...daily, date } });
    win();
  }
  setTime('05T12:00');
  expect(stat('streak')).toBe('2');
});

test('midnight turns an untouched board, and offers to turn one in play', () => {
  reload();
  setTime('05T00:00');
  expect(ref.current.start).toEqual(boardOf('2027-01-05'));
  fireEvent.click(cellAt(0));
  setTime('06T00:00');
  comeBack();
  expect(ref.current).toMatchObject({ start: boardOf('2027-01-05'), moves: [0] });
  press('today');
  expect(ref.current.start).toEqual(boardOf('2027-01-06'));
  reload({ daily: { ...daily, date: '2027-01-05' } });
  expect(ref.current.moves).toEqual([0]);
});

test('the first result stands, with its help mark', async () => {
  reload();
  act(() => ref.current.markHelped());
  win();
  localStorage.removeItem('lights:daily:toggle:paper');
  reload();
  win();
  expect((await sharedText())[1]).toContain('With help');
});

test('a second try is shared without a time', async () => {
  reload();
  fireEvent.click(cellAt(0));
  act(() => ref.current.restart());
  win();
  expect((await sharedText())[1]).toBe('Solved · Moves: 3');
});

test('where the clipboard refuses, the text is there to copy, in the language', async () => {
  reload({ locale: de });
  win();
  await act(async () => press('share'));
  expect(screen.getByRole('textbox').value).toMatch(
    /^Tagesrätsel · 4. Januar 2027\nGelöst · Züge: 3/,
  );
});

test('blocked storage stops no game, and results that cannot be read stay', () => {
  localStorage.setItem('lights:daily:toggle:paper#days', '{"2027-01-03":7}');
  reload();
  win();
  reload();
  expect(stat('streak')).toBe('1');
  expect(localStorage.getItem('lights:daily:toggle:paper#days')).toBe('{"2027-01-03":7}');
  for (const name of ['getItem', 'setItem']) {
    vi.spyOn(Storage.prototype, name).mockImplementation(() => expect.fail('blocked'));
  }
  reload();
  win();
  expect(stat('streak')).toBe('1');
});

describe('on a server', () => {
  function serve(page) {
    cleanup();
    const container = document.body.appendChild(document.createElement('div'));
    container.innerHTML = renderToString(page);
    return function hydrate() {
      const complain = vi.spyOn(console, 'error');
      render(page, { container, hydrate: true, onRecoverableError: complain });
      expect(complain.mock.calls).toEqual([]);
    };
  }

  test('the day’s board is drawn, and the save comes after hydration', () => {
    reload();
    const fresh = shownCells();
    fireEvent.click(cellAt(0));
    const hydrate = serve(<Paper />);
    expect(shownCells()).toEqual(fresh);
    hydrate();
    expect(ref.current.moves).toEqual([0]);
  });

  test.each([daily, { name: 'paper' }])('yesterday’s HTML hydrates, for %j', (daily) => {
    const hydrate = serve(<Paper daily={daily} />);
    expect(!!document.querySelector('[data-pending]')).toBe(!daily.timeZone);
    const cell = cellAt(0);
    setTime('05T12:00');
    hydrate();
    expect(ref.current.game).toEqual(boardOf('2027-01-05'));
    expect(cellAt(0)).toBe(cell);
  });

  test.each([
    [{ daily: { timeZone: 'Berlin' } }, /timeZone/],
    [{ daily: { timezone: 'UTC' } }, /Did you mean "timeZone"/],
    [{ daily: { date: '2027-02-30' } }, /date/],
    [{ rows: 0 }, /rows/],
  ])('%j is refused', (props, message) => {
    expect(() => renderToString(<Paper {...props} />)).toThrow(message);
  });
});

test.each(GAMES.filter(({ hasCells, kind }) => hasCells && kind in de))(
  'a ranked $kind daily ends once, and its moves alone verify',
  ({ parts: [Game], rules, options, nextMove }) => {
    const onEnd = vi.fn();
    const page = <Game {...options} daily={daily} ranked controllerRef={ref} onEnd={onEnd} />;
    while (!onEnd.mock.calls.length) {
      cleanup();
      render(page);
      act(() => ref.current.play(nextMove(ref.current.game)));
    }
    cleanup();
    render(page);
    const [[game, { moves }], ...later] = onEnd.mock.calls;
    const day = { name: 'paper', date: '2027-01-04', options };
    expect([verifyDaily(rules, day, moves).game, later, stat('streak')]).toEqual([game, [], '1']);
  },
);

test('a lost Minesweeper daily is shared, and makes no streak', async () => {
  render(<Minesweeper level="beginner" daily controllerRef={ref} />);
  fireEvent.click(cellAt(ref.current.game.layout.indexOf(1)));
  expect([stat('streak'), (await sharedText())[1]]).toEqual(['0', 'Lost · Moves: 1 · Time: 0:00']);
});

test('the hook takes options by date, and a site’s own record', () => {
  const { result } = renderHook(() =>
    useDaily(rules, {
      ...daily,
      options: (date) => ({ rows: Number(date.slice(-1)) }),
      counts: (date) => date >= '2027-01-01' && date < '2027-01-04',
    }),
  );
  expect(result.current).toMatchObject({ date: '2027-01-04', streak: 3, streakThrough: 0 });
  expect(result.current.session.getSnapshot().game.rows).toBe(4);
});

test('useDaily refuses a misspelt name', () => {
  function Misspelt() {
    return useDaily(rules, { timezone: 'UTC' }).date;
  }
  expect(() => renderToString(<Misspelt />)).toThrow(/Did you mean "timeZone"/);
});
