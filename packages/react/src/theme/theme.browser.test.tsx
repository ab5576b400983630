import { render } from '@testing-library/react';
import { getContrast } from 'color2k';
import { expect, onTestFinished, test, vi } from 'vitest';
import { renderToString } from 'react-dom/server';
import { BigChain, Craps, Dice, Minesweeper, NumberTiles, TogglePuzzle } from '../index';
import { readImage } from './readImage';
import { tokenStyle } from './tokens';

const GAMES = { TogglePuzzle, Minesweeper, BigChain, NumberTiles, Dice, Craps };

function serve(element) {
  const page = document.body.appendChild(document.createElement('div'));
  onTestFinished(() => page.remove());
  page.innerHTML = renderToString(element);
  return page.querySelector('.lights');
}

function textContrast(root) {
  const paint = document.createElement('canvas').getContext('2d');
  const { color, backgroundColor } = getComputedStyle(root);
  const [ink, ground] = [color, backgroundColor].map((each) => {
    paint.fillStyle = each;
    paint.fillRect(0, 0, 1, 1);
    return `rgb(${paint.getImageData(0, 0, 1, 1).data.slice(0, 3)})`;
  });
  return getContrast(ink, ground);
}

test('the colours that follow from any background can be read', () => {
  const levels = [0, 40, 85, 119, 140, 190, 255];
  const backgrounds = levels.flatMap((red) =>
    levels.flatMap((green) => levels.map((blue) => `rgb(${red}, ${green}, ${blue})`)),
  );
  for (const background of backgrounds) {
    const style = tokenStyle({ theme: { background } });
    const ratio = (one, other) => getContrast(style[`--lights-${one}`], style[`--lights-${other}`]);
    const texts = ['text', 'muted', 'danger', 'success', 'accent'].flatMap((text) =>
      ['background', 'board', 'cell'].map((ground) => ratio(text, ground)),
    );
    expect(Math.min(...texts, ratio('on-accent', 'accent')), background).toBeGreaterThan(4.5);
    expect(Math.min(ratio('lit', 'cell'), ratio('line', 'board')), background).toBeGreaterThan(3);
  }
});

test('given colours stay, and without a background nothing is added', () => {
  expect(tokenStyle({ theme: { lit: 'red' } })).toEqual({ '--lights-lit': 'red' });
  expect(tokenStyle({ theme: { background: 'white', accent: 'navy', text: undefined } })).toEqual(
    expect.objectContaining({
      '--lights-accent': 'navy',
      '--lights-on-accent': '#fff',
      '--lights-text': 'rgb(27,28,33)',
    }),
  );
});

test('a misspelt theme or token is named once, and the rest still applies', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const misspelt = () => <Dice theme={{ backgound: 'red', onAccent: 'blue' }} />;
  const { container, rerender } = render(misspelt());
  rerender(misspelt());
  expect(container.firstChild.style.getPropertyValue('--lights-on-accent')).toBe('blue');
  rerender(<Dice theme="ocaen" />);
  expect(warn.mock.calls).toEqual([
    ['Lights: there is no theme token "backgound". Did you mean "background"?'],
    ['Lights: there is no theme "ocaen". Did you mean "ocean"?'],
  ]);
});

test('each face of a d20 takes its colour, and a list that is too long is named', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const list = (length) => Array.from({ length }, (_, state) => `rgb(${state}, 0, 0)`);
  const { container } = render(<Dice count={100} sides={20} seed={1} colors={list(20)} />);
  const dice = [...container.querySelectorAll('[data-cell]')];
  expect(dice.map((die) => die.dataset.face)).toContain('20');
  expect(dice.map((die) => getComputedStyle(die).backgroundColor)).toEqual(
    dice.map((die) => list(20)[die.dataset.state]),
  );
  const images = Array(21).fill('data:,');
  render(<Dice sides={21} images={images} />);
  expect(warn).not.toHaveBeenCalled();
  render(<BigChain colors={list(21)} images={images} />);
  expect(warn.mock.calls).toEqual([
    [expect.stringContaining('only the first 20 colors')],
    [expect.stringContaining('only the first 20 images')],
  ]);
});

test.each(Object.keys(GAMES))('%s has its background in the server’s HTML', (name) => {
  const Game = GAMES[name];
  const root = serve(<Game seed={1} theme={{ background: '#fff' }} />);
  expect(getComputedStyle(root).backgroundColor).toBe('rgb(255, 255, 255)');
  expect(textContrast(root)).toBeGreaterThan(7);
  expect(serve(<Game seed={1} theme="light" />).outerHTML).not.toContain('style=');
});

test.each(['ivory', 'rgb(250 240 230)', 'hsl(40deg 50% 95%)', 'oklch(0.97 0.02 90)', '#102'])(
  'text can be read on %s before any script runs',
  (background) => {
    expect(textContrast(serve(<Dice theme={{ background }} />))).toBeGreaterThan(7);
  },
);

test('a background in a variable is measured, and followed when it changes', async () => {
  const { container } = render(<Dice theme={{ background: 'var(--paper, #fff)' }} />);
  const scheme = () => getComputedStyle(container.firstChild).colorScheme;
  await expect.poll(scheme).toBe('light');
  container.style.setProperty('--paper', '#123');
  await expect.poll(scheme).toBe('dark');
});

test.each([
  'red; position: fixed',
  'red}',
  'rgb(1, 2, 3',
  '"open',
  'red /* open',
  'red\\',
  'url(a"b); position: fixed; --x: ")',
  '"a\n; position: fixed; --x: "',
])('%j stays out of every other property', (text) => {
  const theme = { lit: text, [`a:b;position`]: 'fixed', radius: '7px' };
  const { style } = serve(<TogglePuzzle theme={theme} colors={[text]} images={[text]} />);
  expect([...style]).toEqual(['--lights-radius', '--lights-image-0']);
});

test('values with quotes, brackets and data URLs arrive whole', () => {
  const theme = { font: '"A; B", serif', gap: 'calc((1px + 2px) * 2)' };
  const { style } = serve(<TogglePuzzle theme={theme} images={['data:image/gif;base64,R0']} />);
  expect([...style].map((name) => style.getPropertyValue(name))).toEqual([
    ...Object.values(theme),
    'url("data:image/gif;base64,R0")',
  ]);
});

test('an image is shown whole, with no shape cut out of it', () => {
  const images = Array(3).fill('data:image/gif;base64,R0');
  const lamp = serve(<TogglePuzzle seed={1} images={images} />).querySelector('[data-state="1"]');
  const dot = serve(<BigChain seed={1} images={images} />).querySelector('[data-state="1"] > i');
  expect(getComputedStyle(lamp).backgroundSize).toBe('contain');
  expect(getComputedStyle(dot)).toMatchObject({ backgroundSize: 'contain', clipPath: 'none' });
});

test.each([
  [255, 'jpeg'],
  [128, 'png'],
])('with no WebP, a picked image of opacity %i is a small, whole %s', async (alpha, type) => {
  const canvas = new OffscreenCanvas(600, 300);
  const noise = Uint8ClampedArray.from({ length: 600 * 300 * 4 }, (_, index) =>
    index % 4 === 3 ? alpha : (index * index) % 251,
  );
  canvas.getContext('2d').putImageData(new ImageData(noise, 600), 0, 0);
  const { toDataURL } = HTMLCanvasElement.prototype;
  const spy = vi.spyOn(HTMLCanvasElement.prototype, 'toDataURL');
  onTestFinished(() => spy.mockRestore());
  spy.mockImplementation(function (wanted, quality) {
    return toDataURL.call(this, wanted === 'image/webp' ? 'image/png' : wanted, quality);
  });
  const image = Object.assign(new Image(), { src: await readImage(await canvas.convertToBlob()) });
  await image.decode();
  expect([image.src.split(';')[0], image.width / image.height]).toEqual([`data:image/${type}`, 2]);
  expect(image.src.length).toBeLessThan(40_000);
});
