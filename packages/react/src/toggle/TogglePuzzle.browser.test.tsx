import { create, solve } from '@lights/core';
import { render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { cdp, userEvent } from 'vitest/browser';
import { button, cellAt, cellsWith, shownStat, shownStatus } from '../testing/board';
import { solveToggle } from './solver';
import { TogglePuzzle } from './index';

const classic = { preset: 'classic', seed: 'browser' };
const { moves } = solve(create(classic));
const emulate = (name, value) =>
  cdp().send('Emulation.setEmulatedMedia', { features: [{ name, value }] });

afterEach(() => cdp().send('Emulation.setEmulatedMedia', { features: [] }));

test('it is won by mouse, on hints from the worker', async () => {
  render(<TogglePuzzle {...classic} />);
  while (shownStatus() === 'playing') {
    await userEvent.click(button('Hint'));
    await expect.poll(() => cellsWith('data-hint')).toHaveLength(1);
    await userEvent.click(cellAt(cellsWith('data-hint')[0]));
  }
  expect(shownStat('moves')).toBe(`${moves.length}`);
});

test('it is won by keyboard', async () => {
  render(<TogglePuzzle {...classic} />);
  await userEvent.tab();
  for (const cell of moves) {
    const walk = '{ArrowDown}'.repeat(cell / 5) + '{ArrowRight}'.repeat(cell % 5);
    await userEvent.keyboard(`{Control>}{Home}{/Control}${walk}${cell % 2 ? ' ' : '{Enter}'}`);
  }
  expect(shownStatus()).toBe('won');
});

test('a player picks a colour and an image, and a file that is no image is refused', async () => {
  render(<TogglePuzzle cells={[1, 0, 0, 0, 0, 0, 0, 0, 0]} colors={['rgb(9, 9, 9)']} />);
  await userEvent.click(button('Colours'));
  await userEvent.fill(await screen.findByLabelText('Colour for on'), '#123456');
  await expect.poll(() => getComputedStyle(cellAt(0)).backgroundColor).toBe('rgb(18, 52, 86)');
  expect(getComputedStyle(cellAt(1)).backgroundColor).toBe('rgb(9, 9, 9)');

  const upload = (text, type) =>
    userEvent.upload(screen.getByLabelText('Image for off'), new File([text], 'own', { type }));
  await upload('words', 'image/png');
  expect(await screen.findByRole('alert')).toHaveTextContent('not an image');
  await upload('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 2"/>', 'image/svg+xml');
  await expect.poll(() => getComputedStyle(cellAt(1)).backgroundImage).toMatch(/^url\("data:image/);
});

test('a board too large for fingers scrolls inside its box', () => {
  const { container } = render(<TogglePuzzle rows={100} cols={100} seed={1} />);
  container.style.width = '320px';
  expect(container.scrollWidth).toBe(320);
  expect(cellAt(0).offsetWidth).toBeGreaterThanOrEqual(24);
  expect(container.querySelector('.lights-board').scrollWidth).toBeGreaterThan(2400);
});

test('a lamp fades out, but not under reduced motion, and shapes survive forced colours', async () => {
  render(<TogglePuzzle cells={[1, 1, 0, 0, 0, 0, 0, 0, 1]} theme={{ speed: '20s' }} />);
  await userEvent.hover(cellAt(8));
  await vi.dynamicImportSettled();
  const colorOf = (cell) => getComputedStyle(cellAt(cell)).backgroundColor;
  await userEvent.click(cellAt(2));
  await expect.poll(() => colorOf(1)).not.toBe(colorOf(3));
  await emulate('prefers-reduced-motion', 'reduce');
  await userEvent.click(cellAt(7));
  await new Promise(requestAnimationFrame);
  expect(colorOf(8)).toBe(colorOf(3));
  await emulate('forced-colors', 'active');
  const [on, off] = [0, 3].map((cell) => getComputedStyle(cellAt(cell)));
  expect(on.backgroundImage).toMatch(/gradient/);
  expect(off.backgroundImage).toMatch(/gradient/);
  expect(on.backgroundImage).not.toBe(off.backgroundImage);
});

test('a long search reports progress, is cancelled, and leaves the next one unharmed', async () => {
  const work = new AbortController();
  const terminate = vi.spyOn(Worker.prototype, 'terminate');
  const search = solveToggle(create({ rows: 79, cols: 79, goal: 'off', seed: 1 }), {
    timeMs: 600_000,
    signal: work.signal,
    onProgress: () => work.abort(),
  });
  await expect(search).rejects.toMatchObject({ name: 'AbortError' });
  await expect.poll(() => terminate.mock.calls.length).toBeGreaterThan(0);
  expect(await solveToggle(create(classic))).toMatchObject({ moves, optimal: true });
});

test('input that cannot be sent to a worker is refused, and blocks none, and a proxy is sent', async () => {
  for (let time = 0; time < 4; time++) {
    await expect(solveToggle({ ...create(classic), note: () => {} })).rejects.toThrow(/cloned/);
  }
  expect(await solveToggle(new Proxy(create(classic), {}))).toMatchObject({ moves });
});

test('an error in the worker keeps its code', async () => {
  await expect(solveToggle(create(classic), { timeMs: -1 })).rejects.toMatchObject({
    name: 'LightsError',
    code: 'invalid-option',
  });
});
