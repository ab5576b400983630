import { create, play, status } from '@lights/core/tiles';
import { render } from '@testing-library/react';
import { expect, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { cellAt, shownStat, shownStatus } from '../testing/board';
import { NumberTiles } from './index';

const options = { size: 3, seed: 'browser' };
const moves = [];
let end = create(options);
while (status(end) === 'playing') {
  moves.push(end.cells.findIndex((_, cell) => !end.locked.includes(cell)));
  end = play(end, moves.at(-1));
}
const nearlyFull = { cells: [5, 5, 3, 0, 0, 0, 0, 0, 0], locked: [0], queue: [2, 4, 6] };

test('it is played to the end by mouse', async () => {
  render(<NumberTiles {...options} />);
  for (const cell of moves) await userEvent.click(cellAt(cell));
  expect([shownStatus(), shownStat('score')]).toEqual(['over', `${end.score}`]);
});

test('a double click places one number', async () => {
  render(<NumberTiles {...options} />);
  await userEvent.dblClick(cellAt(0));
  expect(cellAt(0)).toHaveAttribute('data-state', '1');
});

test('it is played to the end by keyboard', async () => {
  render(<NumberTiles {...options} />);
  await userEvent.tab();
  for (const cell of moves) {
    const walk = '{ArrowDown}'.repeat(cell / 3) + '{ArrowRight}'.repeat(cell % 3);
    await userEvent.keyboard(`{Control>}{Home}{/Control}${walk}${cell % 2 ? ' ' : '{Enter}'}`);
  }
  expect([shownStatus(), shownStat('score')]).toEqual(['over', `${end.score}`]);
});

test('a cell shows what it would become, and its line fades as it clears', async () => {
  const fading = [];
  render(
    <NumberTiles
      {...nearlyFull}
      onAnimationStart={({ target }) => fading.push(target.dataset.cell)}
    />,
  );
  await userEvent.hover(cellAt(2));
  expect(getComputedStyle(cellAt(2), '::after').content).toMatch(/^"→(" ")?5"$/);
  await userEvent.click(cellAt(2));
  await expect.poll(() => fading).toEqual(['0', '1', '2']);
});

test('green and red differ in shape and in pattern', async () => {
  const { container } = render(<NumberTiles {...nearlyFull} readOnly />);
  const [red, green] = [...container.querySelectorAll('[data-cell]')].map((cell) =>
    getComputedStyle(cell),
  );
  expect([red.borderRadius, green.borderRadius]).toEqual(['8%', '50%']);
  expect([red.backgroundImage, green.backgroundImage]).toEqual([
    expect.stringContaining('gradient'),
    'none',
  ]);
});

test("its own look gives way to a theme, its own or an ancestor's", () => {
  render(
    <>
      <NumberTiles />
      <NumberTiles theme="light" />
      <div data-lights-theme="light">
        <NumberTiles />
      </div>
    </>,
  );
  const grounds = [...document.querySelectorAll('.lights')].map(
    (root) => getComputedStyle(root).backgroundColor,
  );
  expect(grounds[0]).toBe('rgb(44, 62, 80)');
  expect(grounds[1]).not.toBe(grounds[0]);
  expect(grounds[2]).toBe(grounds[1]);
});
