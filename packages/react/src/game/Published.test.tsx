// As in a browser, which has no part at hand.
import { create, encode } from '@lights/core/tiles';
import { fireEvent, render, screen } from '@testing-library/react';
import { createRef } from 'react';
import { expect, test, vi } from 'vitest';
import { NumberTiles } from '../tiles/NumberTiles';
import { dailyPart } from './parts';

vi.mock('#host', async (original) => ({
  ...(await original()),
  decodersAtHand: undefined,
  dailyAtHand: undefined,
}));

test('an empty root stands in until the code can be read', async () => {
  const game = create({ seed: 1 });
  const ref = createRef();
  render(<NumberTiles code={encode(game)} controllerRef={ref} data-testid="root" />);
  expect(screen.getByTestId('root')).toBeEmptyDOMElement();
  await screen.findByRole('grid');
  expect(ref.current.game).toEqual(game);
});

test('a daily that does not load says so, and tries again', async () => {
  vi.spyOn(dailyPart, 'load').mockRejectedValueOnce(new Error('offline'));
  render(<NumberTiles daily />);
  expect(await screen.findByRole('alert')).toHaveTextContent('This part did not load.');
  fireEvent.click(screen.getByRole('button', { name: 'Try again' }));
  expect(await screen.findByRole('group', { name: 'Daily puzzle' })).toBeVisible();
});
