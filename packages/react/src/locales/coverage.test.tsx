import { createSession } from '@lights/core/session';
import { act, cleanup, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { BigChain, Craps, Minesweeper, TogglePuzzle } from '../index';
import { cellAt, shownStatus } from '../testing/board';
import { GAMES, press, shownCells } from '../testing/games';
import en from './en';

/** The same data, with every letter outside a placeholder made Cyrillic. */
function disguise(data) {
  if (typeof data === 'string') return data.replace(/(\{\w+\})|[a-z]/gi, (_, kept) => kept ?? 'ж');
  if (Array.isArray(data)) return data.map(disguise);
  return mapValues(data, (value, key) => (key === 'by' ? value : disguise(value)));
}

const mapValues = (data, change) =>
  Object.fromEntries(Object.entries(data).map(([key, value]) => [key, change(value, key)]));

const PSEUDO = { ...disguise(en), lang: 'ru' };
const SPOKEN = [
  'aria-label',
  'aria-description',
  'aria-valuetext',
  'aria-roledescription',
  'title',
  'alt',
];

function expectNoEnglish() {
  const texts = [...document.querySelectorAll('.lights, .lights *')].flatMap((element) => [
    element.textContent,
    ...SPOKEN.map((name) => element.getAttribute(name) ?? ''),
  ]);
  expect(texts.join('')).toContain('ж');
  expect(texts.filter((text) => /[a-z{}]/i.test(text))).toEqual([]);
}

const find = (selector) => waitFor(() => document.querySelector(selector) ?? expect.fail(selector));

async function settle() {
  await act(() => vi.dynamicImportSettled());
  expectNoEnglish();
}

/** Presses each of the game's own buttons, and reads what comes of it. */
async function pressAll() {
  const skipped = ['undo', 'redo', 'restart', 'newGame', 'reopen', 'sound', 'best'];
  for (const { dataset } of document.querySelectorAll('[data-action]')) {
    if (skipped.includes(dataset.action)) continue;
    if (!document.querySelector(`[data-action="${dataset.action}"]`)) continue;
    press(dataset.action);
    await settle();
  }
}

describe.each(GAMES.filter(({ kind }) => kind in en))('$kind', (game) => {
  const { kind, rules, options, start, line } = game;
  const [Game, , Board] = game.parts;

  async function playThrough(props, check) {
    const session = createSession(rules, { options });
    render(<Game session={session} {...props} />);
    await check();
    for (const move of line) {
      act(() => session.play(move));
      await check();
    }
    return session;
  }

  test('shows and says no English from start to end', async () => {
    const session = await playThrough({ locale: PSEUDO }, settle);
    await pressAll();
    for (const step of [session.undo, session.redo, session.restart, session.reopen]) {
      act(() => step());
      await settle();
    }
  });

  test('nor in its hint and panels, nor as a bare board', async () => {
    render(<Game {...options} locale={PSEUDO} />);
    render(<Board game={start} locale={PSEUDO} />);
    await settle();
    if (game.hasCells) {
      press('hint');
      await find('[data-hint]');
    }
    await settle();
    await pressAll();
  });

  test('takes a plain string for every label, on a server too', async () => {
    const labels = mapValues({ ...en.common, ...en[kind] }, () => 'ж');
    expect(renderToString(<Game {...options} labels={labels} />)).toContain('ж');
    await playThrough({ labels, locale: { lang: 'ru' } }, settle);
    await pressAll();
  });

  test('passes over data that is no label', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const html = (props) => renderToString(<Game defaultValue={game.after(1)} {...props} />);
    const english = html({});
    const wrongs = [
      7,
      NaN,
      null,
      true,
      {},
      [{}],
      { by: 'n' },
      { by: 'n', other: null },
      <b key="b" />,
    ];
    for (const wrong of wrongs) {
      const strings = mapValues({ ...en.common, ...en[kind] }, () => wrong);
      expect(html({ labels: strings })).toBe(english);
      expect(html({ locale: { common: strings, [kind]: strings } })).toBe(english);
      expect(html({ labels: wrong, locale: { common: wrong, [kind]: wrong } })).toBe(english);
      expect(html({ locale: wrong })).toBe(english);
    }
  });

  test.each(['', 'not a tag', 'de_AT', 7, null])('plays with the lang %j', async (lang) => {
    await playThrough({ locale: { ...PSEUDO, lang } }, () => expect(shownStatus()).toBeTruthy());
  });
});

test('switches, dials and a picture goal say no English', async () => {
  const puzzle = {
    rows: 1,
    cols: 3,
    states: 4,
    cells: [1, 2, 3],
    goal: [0, null, 1],
    positions: 'ring',
  };
  for (const face of ['lamp', 'dial', 'arrow']) {
    render(<TogglePuzzle {...puzzle} buttons={[[0, [1, -1]], [2]]} face={face} locale={PSEUDO} />);
    fireEvent.click(await find('[data-switch]'));
    await settle();
    cleanup();
  }
});

test('a lost Minesweeper game and its review say no English', async () => {
  const { options, after, rules, line } = GAMES.find(({ kind }) => kind === 'mines');
  const session = createSession(rules, { options });
  render(<Minesweeper session={session} locale={PSEUDO} />);
  act(() => session.play(line[0]));
  fireEvent.click(cellAt(after(1).layout.findIndex(Boolean)));
  expect(shownStatus()).toBe('lost');
  press('review');
  await find('[type="range"]');
  await settle();
});

test('the craps table says no English as bets are made, refused and settled', async () => {
  render(<Craps chips={500} seed="every" locale={PSEUDO} />);
  await find('.lights-rack');
  for (let round = 0; round < 3; round++) {
    for (const bet of document.querySelectorAll('button[aria-description]')) {
      fireEvent.click(bet);
      expectNoEnglish();
    }
    fireEvent.click(document.querySelector('[data-primary]'));
    await settle();
  }
  for (const tool of document.querySelectorAll('.lights-rack button')) {
    fireEvent.click(tool);
    expectNoEnglish();
  }
});

test('a dot is called by its colour in the language', async () => {
  const { default: de } = await import('./de');
  render(<BigChain rows={1} cols={3} cells={[1, 1, 9]} locale={de} />);
  expect(shownCells().map((name) => name.split(': ')[1])).toEqual(['rot', 'rot', 'Farbe 9']);
});

test("the frame's phrase does not stand in for a game's own of the same name", () => {
  render(
    <TogglePuzzle rows={1} cols={2} cells={[1, 0]} locale={{ lang: 'en', common: en.common }} />,
  );
  expect(screen.getAllByRole('gridcell')[0]).toHaveAccessibleName('row 1, column 1: on');
});
