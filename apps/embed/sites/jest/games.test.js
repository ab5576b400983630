/** @jest-environment jsdom */
const lights = require('@lights/react');
const { create, decode, encode } = require('@lights/react/core');
const { default: de } = require('@lights/react/locales/de');
require('@lights/react/styles.css');
require('@lights/react/styles/toggle.css');
const { fireEvent, render, screen, waitFor } = require('@testing-library/react');
const { createElement } = require('react');

const SLOW = { timeout: 20_000 };
jest.setTimeout(60_000);

test.each(['TogglePuzzle', 'Minesweeper', 'BigChain', 'Dice', 'Craps', 'NumberTiles'])(
  '%s renders',
  (name) => {
    const { container } = render(createElement(lights[name], { seed: 'site' }));
    expect(container.firstChild.dataset.status).toBe('playing');
  },
);

test('a plain test hears no complaint, and has a par at once', async () => {
  const error = jest.spyOn(console, 'error');
  const { container } = render(createElement(lights.TogglePuzzle));
  render(createElement(lights.TogglePuzzle, { par: 2 }));
  expect(document.querySelector('[data-pending]')).toBeNull();
  while (container.textContent.includes('–')) await new Promise((done) => setTimeout(done, 20));
  expect(error).not.toHaveBeenCalled();
});

test('a puzzle is played in German, and gives a hint', async () => {
  const onMove = jest.fn();
  const defaultValue = decode(encode(create({ preset: 'classic', seed: 'site' })));
  const { container } = render(
    createElement(lights.TogglePuzzle, { defaultValue, locale: de, onMove }),
  );
  fireEvent.click(screen.getAllByRole('gridcell')[3]);
  expect(onMove.mock.calls[0][0]).toBe(3);
  fireEvent.click(screen.getByRole('button', { name: de.common.hint }));
  await waitFor(() => expect(container.querySelector('[data-hint]')).not.toBeNull(), SLOW);
});
