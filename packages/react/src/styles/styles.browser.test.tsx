import { cleanup, render } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { compile } from 'tailwindcss';
import tailwindSource from 'tailwindcss/index.css?raw';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import * as lights from '../index';
import all from '../styles.css?inline';
import { cellAt } from '../testing/board';

const { BigChain, Board, Craps, Dice, Minesweeper, NumberTiles, Root, TogglePuzzle } = lights;

const sheets = import.meta.glob('./*.css', { query: '?inline', import: 'default', eager: true });
const find = (selector) => document.querySelector(selector);

/** Gives the page these stylesheets, in this order. */
function style(...texts) {
  document.adoptedStyleSheets = texts.map((text) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    return sheet;
  });
}

// The stylesheet that all tests share would settle the order of the layers.
beforeEach(() => {
  const shared = [...document.querySelectorAll('style')];
  for (const element of shared) element.remove();
  return () => {
    style();
    document.head.append(...shared);
  };
});

function serve(element) {
  const page = document.body.appendChild(document.createElement('div'));
  onTestFinished(() => page.remove());
  page.innerHTML = renderToString(element);
  return page.firstChild;
}

function settle() {
  for (const animation of document.getAnimations()) animation.finish();
}

/** The place, size, colours and font of a game and of its buttons and cells. */
function looksOf(root) {
  settle();
  const origin = root.getBoundingClientRect();
  return [root, ...root.querySelectorAll('button, [data-cell]')].map((part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    const { color, backgroundColor, font } = getComputedStyle(part);
    return [x - origin.x, y - origin.y, width, height, color, backgroundColor, font].join();
  });
}

function everyStyleOf(root) {
  settle();
  return [root, ...root.querySelectorAll('*')].map((part) => {
    const computed = getComputedStyle(part);
    return [...computed].map((name) => `${name}: ${computed.getPropertyValue(name)}`).join('; ');
  });
}

const small = { seed: 1, rows: 3, cols: 3 };
const GAMES = [
  ['toggle', <TogglePuzzle {...small} />],
  ['toggle', <TogglePuzzle seed={1} rows={31} cols={1} pattern="hex" />],
  ['toggle', <TogglePuzzle {...small} states={4} face="dial" positions="ring" />],
  ['toggle', <TogglePuzzle {...small} buttons={[[0, 1], [2]]} />],
  ['mines', <Minesweeper seed={1} rows={4} cols={4} mines={2} />],
  ['chain', <BigChain {...small} />],
  ['dice', <Dice seed={1} />],
  ['craps', <Craps seed={1} chips={100} />],
  ['tiles', <NumberTiles seed={1} />],
];

test.each(GAMES)('%s.css is enough, and another game’s after it changes nothing', (kind, game) => {
  const root = serve(game);
  root.dataset.status = 'won';
  style(all);
  const expected = everyStyleOf(root);
  const own = sheets[`./${kind}.css`];
  style(own);
  expect(everyStyleOf(root)).toEqual(expected);
  style(own, ...Object.values(sheets).filter((sheet) => sheet !== own));
  expect(everyStyleOf(root)).toEqual(expected);
});

const UTILITIES = 'rounded-none p-0 max-w-xs bg-white text-black font-mono';
const OTHERS = ['hidden', 'max-[1px]:p-0', '[--lights-lit:red]'];
const tailwind = (await compile(tailwindSource)).build([...UTILITIES.split(' '), ...OTHERS]);
const RESET = `*, div { margin: 0; padding: 0; border: 0; background: none; font: inherit }`;
const SITES = {
  Tailwind: tailwind,
  'Tailwind and a plain reset': `${tailwind} ${RESET}`,
  'a plain reset': RESET,
  'a reset in a layer': `@layer reset { ${RESET} }`,
};

describe.each([
  ['first', (site) => style(all, site)],
  ['last', (site) => style(site, all)],
])('with our stylesheet %s', (_, styleWith) => {
  test.each(Object.keys(SITES))('%s changes no game', (site) => {
    for (const Game of [TogglePuzzle, Minesweeper, BigChain, Dice, Craps, NumberTiles]) {
      // The class is a utility that does not apply at this width.
      for (const className of [undefined, 'max-[1px]:p-0']) {
        const root = serve(<Game seed={1} className={className} />);
        style(all);
        const expected = looksOf(root);
        styleWith(SITES[site]);
        expect(looksOf(root)).toEqual(expected);
        root.remove();
      }
    }
  });

  test('a reset in a layer of any name changes no game without a class', () => {
    const root = serve(<TogglePuzzle seed={1} />);
    style(all);
    const expected = looksOf(root);
    styleWith(`@layer site { ${RESET} }`);
    expect(looksOf(root)).toEqual(expected);
  });

  test.each(['Tailwind', 'Tailwind and a plain reset'])('utilities work under %s', (site) => {
    styleWith(SITES[site]);
    const styleOf = (className) =>
      getComputedStyle(serve(<TogglePuzzle seed={1} theme="ocean" className={className} />));
    expect(styleOf(UTILITIES)).toMatchObject({
      borderRadius: '0px',
      padding: '0px',
      maxWidth: '320px',
      backgroundColor: 'rgb(255, 255, 255)',
      color: 'rgb(0, 0, 0)',
      fontFamily: expect.stringContaining('monospace'),
    });
    expect(styleOf('hidden').display).toBe('none');
    expect(styleOf('[--lights-lit:red]').getPropertyValue('--lights-lit')).toBe('red');
  });

  test('a plain class takes effect', () => {
    styleWith('.own { padding: 3px }');
    expect(getComputedStyle(serve(<Dice className="own" />)).padding).toBe('3px');
  });
});

const board = <Board rows={3} cols={4} cells={Array(12).fill(0)} draw={() => ({})} />;

test.each(['block', 'flex', 'grid'])('a board needs no `size` and no `Root` in a %s', (display) => {
  style(all);
  const [sized, ...others] = [
    <Root kind="own" size={{ rows: 3, cols: 4 }} children={board} />,
    <Root kind="own" children={board} />,
    board,
  ].map((element) => {
    cleanup();
    render(<div style={{ display }}>{element}</div>);
    return [find('.lights-board'), cellAt(11)].map((part) => [part.offsetWidth, part.offsetHeight]);
  });
  expect(sized[1][1]).toBeGreaterThan(80);
  expect(others).toEqual([sized, sized]);
});

test('`plainGrid` paints state 0, in its own colour if it has one', () => {
  style(all);
  const Grid = lights.plainGrid(() => ({}));
  const labels = { board: 'Board', position: () => 'Cell', cell: (place) => place };
  const paints = (colors) => {
    const root = serve(
      <Root kind="own" colors={colors}>
        <Grid game={{ rows: 1, cols: 2, cells: [0, 1] }} labels={labels} />
      </Root>,
    );
    return [...root.querySelectorAll('[data-cell]')].map(
      (cell) => getComputedStyle(cell).backgroundColor,
    );
  };
  expect(new Set([...paints(), 'rgba(0, 0, 0, 0)']).size).toBe(3);
  expect(paints(['red', 'blue'])).toEqual(['rgb(255, 0, 0)', 'rgb(0, 0, 255)']);
});

test('without `overflow-clip-margin`, a large board clips no row with the focus or a mark', () => {
  style(all.replaceAll('overflow-clip-margin', 'unknown-to-safari'));
  const marks = () => [[62, { 'data-points': 6 }]];
  const cells = Array(31 * 31).fill(0);
  render(<Board rows={31} cols={31} cells={cells} draw={() => ({})} marks={marks} />);
  cellAt(31).focus();
  const skipping = (cell) => getComputedStyle(cellAt(cell).parentElement).contentVisibility;
  expect([31, 62, 93].map(skipping)).toEqual(['visible', 'visible', 'auto']);
});
