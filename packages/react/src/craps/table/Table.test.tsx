import { create, play, SPOTS } from '@lights/core/craps';
import { fireEvent, render, screen } from '@testing-library/react';
import { useState } from 'react';
import { expect, test, vi } from 'vitest';
import { button, shownStat, shownStatus } from '../../testing/board';
import { CrapsBoard } from '../index';
import { openTable, press, said, stakeOn, tableLoaded } from '../testing/table';
import { keyOf } from './areas';

const caption = () => document.querySelector('.lights-caption');
const puckBox = () => document.querySelector('.lights-puck[data-motion]').parentElement.dataset;
const purse = () => [shownStat('chips'), shownStat('onTable')].map(Number);

test('every spot of the engine has its place on the felt', async () => {
  await openTable({ chips: 100 });
  const drawn = [...document.querySelectorAll('.lights-stack')].map((each) => each.dataset.stop);
  expect(drawn.sort()).toEqual(SPOTS.map(keyOf).sort());
});

test('a bet says what it does, pays and costs, and can be read without betting', async () => {
  await openTable({ chips: 100 });
  press('Explain a bet', 'Explain Hard 8');
  expect(caption()).toHaveTextContent(/Hard 8Pays 9:1Wins 9.1%House edge 9.09%Wins if 8 comes as/);
  expect(purse()).toEqual([100, 0]);
  expect(button('Explain Pass').getAttribute('aria-description')).toContain('House edge 1.41%');
});

test('a closed bet says why, on the screen and aloud', async () => {
  await openTable({ chips: 100 });
  press('Raise Come');
  expect(screen.getAllByText('Closed until a throw sets the point.')).toHaveLength(2);
  press('Raise Pass', 'Raise Don’t pass');
  expect(caption()).toHaveTextContent('cannot stand together');
  expect(purse()).toEqual([95, 5]);
});

test('a press adds chipStep until another chip is picked, rounded up to pay whole chips', async () => {
  await openTable({ chips: 100, chipStep: 10 });
  press('Raise Field', 'Raise Place 6', 'Chip of 25', 'Raise Field');
  expect([stakeOn('field'), stakeOn('place-6')]).toEqual([35, 12]);
  expect(said()).toHaveTextContent('Field: 35 chips.');
});

test('odds go up in steps that pay whole chips, as far as the limit', async () => {
  const roll = await openTable({ chips: 100 });
  press('Raise Pass');
  roll(4, 1);
  for (const stake of [6, 12, 18, 20, 20]) {
    press('Raise Odds');
    expect(stakeOn('odds')).toBe(stake);
  }
  expect(caption()).toHaveTextContent('as high as it can go');
  expect(button('Lower Pass')).toHaveAttribute('aria-disabled', 'true');
  roll(2, 3);
  expect(said()).toHaveTextContent('The shooter wins with 5. You win 35 chips.');
  expect(shownStat('chips')).toBe('135');
});

test('the puck follows the point, and a come bet moves to its number and takes odds', async () => {
  const roll = await openTable({ chips: 100 });
  expect(puckBox().bet).toBe('come');
  roll(3, 3);
  expect({ ...puckBox() }).toMatchObject({ bet: 'place', number: '6' });
  press('Raise Come');
  roll(4, 5);
  expect(said()).toHaveTextContent('4 + 5 = 9. Come moves to 9. The point is 6.');
  press('Raise Come odds on 9');
  expect([stakeOn('come'), stakeOn('come-9'), stakeOn('comeOdds-9')]).toEqual([0, 5, 6]);
  roll(6, 3);
  expect(said()).toHaveTextContent('Come odds on 9 wins 9 chips. You win 14 chips.');
});

test('chips come back by the tool, by keys and by a right click, odds first', async () => {
  const roll = await openTable({ chips: 100 });
  roll(3, 3);
  press('Raise Don’t come');
  roll(2, 2);
  press('Raise Don’t come odds on 4', 'Chip of 25', 'Raise Field', 'Chip of 5');
  fireEvent.keyDown(button('Raise Field'), { key: '-' });
  fireEvent.contextMenu(button('Raise Field'));
  expect(stakeOn('field')).toBe(15);
  fireEvent.keyDown(button('Raise Field'), { key: 'Delete' });
  press('Take back a bet', 'Take back Don’t come odds on 4');
  expect(purse()).toEqual([95, 5]);
  press('Take back Don’t come on 4');
  expect(purse()).toEqual([100, 0]);
});

test('Clear leaves only locked bets, and Repeat makes the decided ones again', async () => {
  const roll = await openTable({ chips: 100 });
  press('Raise Pass');
  roll(3, 3);
  press('Raise Odds', 'Raise Place 8', 'Raise Hard 4', 'Clear the bets');
  expect(purse()).toEqual([95, 5]);
  press('Raise Field', 'Raise Any craps');
  roll(4, 4);
  press('Repeat the last bets');
  expect([stakeOn('field'), stakeOn('anyCraps'), ...purse()]).toEqual([5, 5, 75, 15]);
  expect(button('Repeat the last bets')).toHaveAttribute('aria-disabled', 'true');
});

test('Clear works on a bare board whose parent plays from the game that it rendered', async () => {
  function Parent() {
    const [game, setGame] = useState(create({ chips: 100 }));
    return <CrapsBoard game={game} onPlay={(move) => setGame(play(game, move))} />;
  }
  render(<Parent />);
  await tableLoaded();
  press('Raise Pass', 'Raise Field', 'Raise Any seven');
  expect(['pass', 'field', 'anySeven'].map(stakeOn)).toEqual([5, 5, 5]);
  press('Clear the bets');
  expect(['pass', 'field', 'anySeven'].map(stakeOn)).toEqual([0, 0, 0]);
});

test('a don’t pass bettor is told of that bet, while the status stays the shooter’s', async () => {
  const onWin = vi.fn();
  const roll = await openTable({ chips: 100, onWin });
  expect(await screen.findByText('The shooter’s chance: 244/495 (49.3%)')).toBeVisible();
  press('Raise Don’t pass');
  expect(said()).toHaveTextContent('2 or 3 wins');
  roll(1, 3);
  expect(said()).toHaveTextContent('you need a 7 before 4.');
  expect(screen.getByText('Chance to win: 2/3 (66.7%)')).toBeVisible();
  expect(screen.getByText('Next throw: 16.7% to gain, 8.3% to lose')).toBeVisible();
  roll(3, 4);
  expect(said()).toHaveTextContent('The shooter loses with 7. You win 5 chips.');
  expect([shownStatus(), onWin.mock.calls]).toEqual(['lost', []]);
});

test('the message counts every bet, and claims no win without one', async () => {
  const roll = await openTable({ chips: 100 });
  roll(3, 4);
  expect(said()).toHaveTextContent(/The shooter wins with 7.$/);
  press('Raise Pass', 'Raise Field');
  roll(3, 4);
  expect(said()).toHaveTextContent('The shooter wins with 7. You break even.');
});

test('the last chips can be bet, and a push gives them back', async () => {
  const roll = await openTable({ chips: 3 });
  press('Raise Don’t pass');
  expect(purse()).toEqual([0, 3]);
  expect(screen.queryByText('Start afresh')).toBeNull();
  roll(6, 6);
  expect(said()).toHaveTextContent('Your bet is returned.');
  expect(purse()).toEqual([3, 0]);
});

test.each([
  [{ chips: 3 }, 3],
  [{ defaultValue: create({ chips: 4 }) }, 4],
  [{ chips: 0 }, 100],
])('with no chips left, a fresh start is offered (%#)', async (props, chips) => {
  const roll = await openTable(props);
  press('Raise Field');
  roll(3, 3);
  expect(said()).toHaveTextContent('You are out of chips.');
  fireEvent.click(button('Start afresh'));
  expect(purse()).toEqual([chips, 0]);
  expect(button('Raise Pass')).toHaveFocus();
});

test('the table’s strings can be replaced', async () => {
  await openTable({ chips: 100, labels: { raise: (bet) => `Mehr: ${bet}`, bet: () => 'Linie' } });
  expect(screen.getAllByLabelText('Mehr: Linie')).toHaveLength(3);
  expect(button('Mehr: Field')).toBeVisible();
});
