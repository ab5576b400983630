import { create } from '@lights/core/chain';
import { act, render, renderHook, screen, waitFor } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { cdp, userEvent } from 'vitest/browser';
import { THEMES } from '../theme/tokens';
import { button, cellAt, cellsWith, shownStat, shownStates, shownStatus } from '../testing/board';
import { BigChain, useBigChain } from './index';
import { solveChain } from './solver';
import { SaveAndLoad } from './stories/SaveAndLoad';

const emulate = (features) => cdp().send('Emulation.setEmulatedMedia', { features });
const selection = () => cellsWith('aria-selected');
const view = () => [shownStates(), shownStat('score'), shownStatus(), selection()];

afterEach(() => emulate([]));

test('a game is played to its end, undone, saved and loaded', async () => {
  render(<SaveAndLoad rows={4} cols={5} seed="browser" clearable scoring="standard" />);
  let lastChain;
  while (shownStatus() === 'playing') {
    await userEvent.click(button('Hint'));
    await expect.poll(() => cellsWith('data-hint').length).toBeGreaterThan(1);
    lastChain = cellsWith('data-hint');
    await userEvent.dblClick(cellAt(lastChain[0]));
  }
  expect(shownStatus()).toBe('won');

  async function saveAndLoad() {
    const saved = view();
    for (const name of ['Save', 'New game']) await userEvent.click(button(name));
    expect(view()).not.toEqual(saved);
    await userEvent.click(button('Load'));
    expect(view()).toEqual(saved);
  }
  await saveAndLoad();
  await userEvent.click(button('Undo'));
  expect([shownStatus(), selection()]).toEqual(['playing', lastChain]);
  await saveAndLoad();

  const kept = view();
  await userEvent.fill(screen.getByLabelText('XML'), '<ROOT><BALLS>');
  await userEvent.click(button('Load'));
  expect(screen.getByRole('alert')).toHaveTextContent('Missing end tag');
  expect(view()).toEqual(kept);
});

test('a triple click on a selected chain does not remove the one that falls there', async () => {
  render(<BigChain rows={2} cells={[2, 2, 1, 1]} />);
  await userEvent.click(cellAt(2));
  await userEvent.tripleClick(cellAt(2));
  expect(shownStates().join('')).toBe('0022');
});

test('a dot falls and then slides, unless motion is reduced', async () => {
  render(<BigChain rows={2} cells={[1, 2, 1, 1]} theme={{ speed: '100s' }} />);
  const place = (cell) => {
    const { x, y } = cellAt(cell).firstElementChild.getBoundingClientRect();
    return [expect.closeTo(x, 0), expect.closeTo(y, 0)];
  };
  const path = [1, 3, 2].map(place);
  await userEvent.dblClick(cellAt(0));
  const dot = cellAt(2).firstElementChild;
  const [motion] = dot.getAnimations();
  motion.pause();
  path.forEach((expected, index) => {
    motion.currentTime = (motion.effect.getTiming().duration * index) / 2;
    const { x, y } = dot.getBoundingClientRect();
    expect([x, y]).toEqual(expected);
  });

  await emulate([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await userEvent.click(button('Undo'));
  expect(cellAt(1).firstElementChild.getAnimations()).toEqual([]);
});

test('on a large board, the dots in sight fall', async () => {
  // Each row is one chain.
  const cells = Array.from({ length: 40 * 40 }, (_, cell) => 1 + (Math.floor(cell / 40) % 2));
  render(<BigChain rows={40} cells={cells} theme={{ speed: '100s', width: '400px' }} />);
  await userEvent.dblClick(cellAt(2 * 40));
  const isFalling = (cell) => cellAt(cell).firstElementChild.getAnimations().length > 0;
  expect([40, 40 + 39, 3 * 40].map(isFalling)).toEqual([true, false, false]);
});

test('on a very large board, the dots jump', async () => {
  const cells = Array.from({ length: 51 * 51 }, (_, cell) => 1 + (Math.floor(cell / 51) % 2));
  render(<BigChain rows={51} cells={cells} theme={{ speed: '100s', width: '400px' }} />);
  await userEvent.dblClick(cellAt(2 * 51));
  expect(cellAt(2 * 51).dataset.state).toBe('2');
  expect(cellAt(2 * 51).firstElementChild.getAnimations()).toEqual([]);
});

test.each([...THEMES])('in %s, each colour has its own shape and stands out', (theme) => {
  render(<BigChain rows={1} cells={[1, 2, 3, 4, 5, 6, 7, 8]} theme={theme} />);
  const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  const brightness = (element) => {
    canvas.fillStyle = getComputedStyle(element).backgroundColor;
    canvas.fillRect(0, 0, 1, 1);
    const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map((byte) =>
      byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const ground = brightness(document.querySelector('.lights-board'));
  const dots = [...document.querySelectorAll('[data-cell] > i')];
  expect(new Set(dots.map((dot) => getComputedStyle(dot).clipPath)).size).toBe(8);
  for (const ratio of dots.map((dot) => brightness(dot) / ground)) {
    expect(Math.max(ratio, 1 / ratio)).toBeGreaterThan(3);
  }
});

test('the score to beat shows during the search, and stays when it is stopped', async () => {
  render(<BigChain rows={15} cols={15} seed={1} />);
  await userEvent.click(button('Best score'));
  await expect.poll(() => parseInt(shownStat('best'))).toBeGreaterThan(0);
  await userEvent.click(button('Stop'));
  expect(parseInt(shownStat('best'))).toBeGreaterThan(0);
  await userEvent.click(button('Replay'));
  await expect.poll(() => parseInt(shownStat('score'))).toBeGreaterThan(0);
  await userEvent.click(button('Replay'));
  expect(shownStat('score')).toBe('0');
});

test('a replay during the search ends it, so that the score to beat is the one replayed', async () => {
  const { result } = renderHook(() => useBigChain({ rows: 15, cols: 15, seed: 2 }));
  act(() => result.current.findBest(60_000));
  await waitFor(() => expect(result.current.best).toBeDefined());
  act(() => result.current.showReplay(true));
  const { best, searching } = result.current;
  expect(searching).toBe(false);
  await waitFor(() => expect(result.current.replay?.game.score).toBeGreaterThan(0));
  expect(result.current.best).toBe(best);
});

test('a search in the worker reports progress, and can be cancelled', async () => {
  const work = new AbortController();
  const onProgress = vi.fn(() => work.abort());
  const search = solveChain(create(), { timeMs: 60_000, signal: work.signal, onProgress });
  await expect(search).rejects.toMatchObject({ name: 'AbortError' });
  expect(onProgress.mock.calls[0][0].moves.length).toBeGreaterThan(0);
});
