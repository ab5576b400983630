// As in a browser, which hydrates a server's HTML before the dealer has come.
import { act, fireEvent, render } from '@testing-library/react';
import { StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { afterEach, expect, test, vi } from 'vitest';
import { TogglePuzzle } from '../toggle/TogglePuzzle';
import { toggleHook } from '../toggle/useTogglePuzzle';

const options = { preset: 'classic', par: 6, seed: 'early' };

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
  localStorage.clear();
});

/** Hydrates without the dealer, and gives the function that lets it arrive. */
function hydrate(page) {
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(page);
  const dealer = toggleHook.dealerFor(options);
  const { module } = dealer;
  let arrive;
  vi.spyOn(dealer, 'load').mockReturnValue(new Promise((resolve) => (arrive = resolve)));
  dealer.module = undefined;
  render(page, { container, hydrate: true });
  return async () => {
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    await act(async () => arrive((dealer.module = module)));
    await act(() => vi.advanceTimersByTimeAsync(10));
  };
}

const cell = (index, game = 0) => document.querySelectorAll(`[data-cell="${index}"]`)[game];
const movesIn = (onMove) => onMove.mock.calls.map(([move]) => move);

test('clicks and keys count once each, in their order, when the dealer has come', async () => {
  const onMove = vi.fn();
  const arrive = hydrate(
    <StrictMode>
      <TogglePuzzle {...options} onMove={onMove} />
    </StrictMode>,
  );
  fireEvent.click(cell(7));
  fireEvent.click(cell(7));
  fireEvent.keyDown(cell(0), { key: 'Enter' });
  fireEvent.click(cell(3));
  expect(onMove).not.toHaveBeenCalled();
  await arrive();
  expect(movesIn(onMove)).toEqual([7, 0, 3]);
});

test('each game on a page gets its own clicks once, whether it waited or not', async () => {
  const heard = [vi.fn(), vi.fn(), vi.fn()];
  const arrive = hydrate(
    <>
      <TogglePuzzle {...options} onMove={heard[0]} />
      <TogglePuzzle {...options} onMove={heard[1]} />
      <TogglePuzzle preset="classic" seed="plain" onMove={heard[2]} />
    </>,
  );
  for (const game of [0, 1, 2]) fireEvent.click(cell(game, game));
  await arrive();
  expect(heard.map(movesIn)).toEqual([[0], [1], [2]]);
});

test('a long touch is not taken for a click', async () => {
  const onMove = vi.fn();
  const arrive = hydrate(<TogglePuzzle {...options} onMove={onMove} />);
  const down = new Event('pointerdown', { bubbles: true });
  fireEvent(cell(7), Object.defineProperty(down, 'timeStamp', { value: -1000 }));
  fireEvent.click(cell(7));
  fireEvent.click(cell(3));
  await arrive();
  expect(movesIn(onMove)).toEqual([3]);
});

test('a click on a blank board is not played on the one that comes', async () => {
  const onMove = vi.fn();
  const arrive = hydrate(<TogglePuzzle preset="classic" par={6} onMove={onMove} />);
  fireEvent.click(cell(7));
  await arrive();
  expect(document.querySelector('[data-pending]')).toBeNull();
  expect(onMove).not.toHaveBeenCalled();
});

test('a click on the server’s board is not played on a saved one', async () => {
  const onMove = vi.fn();
  const game = <TogglePuzzle {...options} daily={{ timeZone: 'UTC' }} onMove={onMove} />;
  const earlier = render(game);
  fireEvent.click(cell(0));
  earlier.unmount();
  const arrive = hydrate(game);
  expect(document.querySelector('[data-pending]')).toBeNull();
  fireEvent.click(cell(7));
  await arrive();
  expect(movesIn(onMove)).toEqual([0]);
  fireEvent.click(cell(3));
  expect(movesIn(onMove)).toEqual([0, 3]);
});
