import { create, play } from '@lights/core/dice';
import { render } from '@testing-library/react';
import { expect, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { button, cellAt } from '../testing/board';
import { Dice } from './index';
import { shownFaces } from './testing/faces';

const options = { count: 5, seed: 'browser' };
const once = play(create(options), { type: 'roll' });
const twice = play(once, { type: 'roll' });

test('each click throws, with a tumble', async () => {
  let tumbles = 0;
  render(<Dice {...options} onAnimationStart={() => tumbles++} />);
  expect(document.getAnimations()).toEqual([]);
  for (const { faces, rolls } of [once, twice]) {
    await userEvent.click(button('Throw'));
    expect(shownFaces()).toEqual(faces);
    await expect.poll(() => tumbles).toBe(5 * rolls);
  }
});

test('Enter and Space throw, and the focus stays', async () => {
  render(<Dice {...options} />);
  await userEvent.tab();
  await userEvent.keyboard('{Enter} ');
  expect(shownFaces()).toEqual(twice.faces);
  expect(button('Throw')).toHaveFocus();
});

test('after a click on a die, a key throws again', async () => {
  render(<Dice {...options} />);
  await userEvent.click(cellAt(0));
  await userEvent.keyboard(' ');
  expect(shownFaces()).toEqual(twice.faces);
});

test("all of a site's images load before the first throw", async () => {
  const images = [1, 2, 3, 4, 5, 6].map((width) => {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="1"/>`;
    return URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
  });
  const widths = (selector) =>
    [...document.querySelectorAll(selector)].map((image) => image.naturalWidth);
  render(<Dice {...options} images={images} />);
  await expect.poll(() => widths('img[hidden]')).toEqual([1, 2, 3, 4, 5, 6]);
  await userEvent.click(button('Throw'));
  expect(widths('[data-face] img')).toEqual(once.faces);
});
