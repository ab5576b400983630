import { create, play, status } from '@lights/core/craps';
import { render } from '@testing-library/react';
import { expect, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { shownFaces } from '../dice/testing/faces';
import { button, shownStat, shownStatus } from '../testing/board';
import { Craps } from './index';

// This seed's come-out sets a point.
const options = { chips: 100, seed: 'daily' };
const roll = { type: 'roll' };
const comeOut = [{ type: 'bet', bet: 'pass', amount: 5 }, roll].reduce(play, create(options));
const odds = [5, 9].includes(comeOut.point) ? 6 : 5;
let end = play(comeOut, { type: 'bet', bet: 'odds', amount: odds });
while (status(end) === 'playing') end = play(end, roll);

function expectTheEnd() {
  expect(Math.abs(end.payout)).toBeGreaterThan(5);
  expect([shownStatus(), shownFaces()]).toEqual([status(end), end.faces]);
  expect([shownStat('point'), shownStat('chips')]).toEqual([`${end.point}`, `${end.chips}`]);
}

test('a round with odds is played by mouse', async () => {
  render(<Craps {...options} />);
  for (const name of ['Raise Pass', 'Throw', 'Raise Odds']) await userEvent.click(button(name));
  while (shownStatus() === 'playing') await userEvent.click(button('Throw'));
  expectTheEnd();
});

test('a round with odds is played by keyboard', async () => {
  render(<Craps {...options} />);
  await userEvent.keyboard('{Tab>2/}{Enter}{Tab>5/} {Shift>}{Tab}{/Shift}{Enter}{Tab}');
  while (shownStatus() === 'playing') await userEvent.keyboard('{Enter}');
  expectTheEnd();
});
