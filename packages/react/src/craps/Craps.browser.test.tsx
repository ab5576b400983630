import { create, play, status } from '@lights/core/craps';
import { render } from '@testing-library/react';
import { expect, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { shownFaces } from '../dice/testing/faces';
import { button, shownStat, shownStatus } from '../testing/board';
import { Craps } from './index';
import { openTable, press, stakeOn, tableLoaded } from './testing/table';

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
  await tableLoaded();
  for (const name of ['Raise Pass', 'Throw', 'Raise Odds']) await userEvent.click(button(name));
  while (shownStatus() === 'playing') await userEvent.click(button('Throw'));
  expectTheEnd();
});

test('a round with odds is played by keyboard', async () => {
  render(<Craps {...options} />);
  await tableLoaded();
  // The layout, the rack and Throw are a tab stop each.
  await userEvent.keyboard(
    '{Tab}{Enter}{Tab>2/} {Shift>}{Tab>2/}{/Shift}{ArrowRight}{Enter}{Tab>2/}',
  );
  while (shownStatus() === 'playing') await userEvent.keyboard('{Enter}');
  expectTheEnd();
});

test('the up and down keys follow the layout as it is drawn', async () => {
  await openTable(options);
  await userEvent.keyboard('{Tab}{ArrowUp>2/}');
  expect(button('Raise Field')).toHaveFocus();
  await userEvent.keyboard('{ArrowUp>3/}{Enter}');
  expect(stakeOn('place-5')).toBe(5);
});

const boxOf = (selector) => document.querySelector(selector).getBoundingClientRect().toJSON();

test('a come bet sets out from the come box for its number', async () => {
  const enter = await openTable(options);
  enter(3, 3);
  press('Raise Come');
  enter(5, 5);
  const traveller = '[data-stop="come-10"] > [data-trip]';
  const [trip] = document.querySelector(traveller).getAnimations();
  trip.currentTime = 0;
  expect(boxOf(traveller).x).toBeCloseTo(boxOf('[data-stop="come"]').x, 0);
  trip.finish();
  expect(boxOf(traveller).x).toBeCloseTo(boxOf('[data-stop="come-10"]').x, 0);
});

test('nothing moves when the table loads, or as bets and messages come and go', async () => {
  const long = 'Würfeltischeinsatzrücknahmebestätigung';
  const labels = { bet: () => long, about: () => `${long} `.repeat(6) };
  render(<Craps chips={1e6} chipStep={25_000} labels={labels} style={{ width: 320 }} />);
  const before = [boxOf('.lights-felt'), boxOf('.lights-tray')];
  await tableLoaded();
  const boxes = () =>
    [...document.querySelectorAll('.lights-craps button')].map((each) =>
      each.getBoundingClientRect().toJSON(),
    );
  const loaded = boxes();
  press('Raise Field', 'Raise Place 10', 'Raise Come');
  expect([boxOf('.lights-layout'), boxOf('.lights-tray')]).toEqual(before);
  expect(boxes()).toEqual(loaded);
  expect(
    Math.min(...loaded.flatMap(({ width, height }) => [width, height])),
  ).toBeGreaterThanOrEqual(24);
  expect(Math.max(...loaded.map(({ right }) => right))).toBeLessThanOrEqual(boxOf('.lights').right);
});
