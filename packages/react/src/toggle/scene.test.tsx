import { act, fireEvent, render, screen } from '@testing-library/react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { expect, onTestFinished, test, vi } from 'vitest';
import { TogglePuzzle } from '../index';

const RULES = { cells: [1, 0], goal: 'off', buttons: [[0, 1], [1]] };
const SCENE = {
  image: '/room.png',
  width: 400,
  height: 200,
  cells: [
    { box: [40, 20, 100, 50], images: ['/dark.png', '/lit.png'], name: 'Torch {number}' },
    { box: [200, 20, 50, 50] },
  ],
  switches: [
    { box: [0, 100, 50, 50], image: '/lever.png', name: 'Brass' },
    { box: [99, 99, 9, 9] },
  ],
  stateNames: ['cold', 'burning'],
  goal: 'Put <them> out.',
  won: 'Code {moves}',
};

const find = (selector) => document.querySelector(selector);

test('cells and switches stand at their boxes, and the game is won in the scene’s words', async () => {
  render(<TogglePuzzle {...RULES} scene={SCENE} />);
  const torch = screen.getByRole('gridcell', { name: 'Torch {number}: burning' });
  const { left, top, width, height } = torch.parentElement.style;
  expect([left, top, width, height]).toEqual(['10%', '10%', '25%', '25%']);
  expect([...torch.children].map((child) => child.getAttribute('src'))).toEqual(['/lit.png']);
  expect(find('[data-cell="1"]').parentElement.dataset.face).toBe('lamp');
  screen.getByText('Put <them> out.');

  fireEvent.click(screen.getByRole('button', { name: 'Hint' }));
  await screen.findByText(/Press Brass. 2 presses to go/, {}, { timeout: 15_000 });
  expect(document.querySelectorAll('[data-ring="mark"]')).toHaveLength(1);
  fireEvent.click(screen.getByRole('button', { name: 'Brass' }));
  expect(torch.firstChild.getAttribute('src')).toBe('/dark.png');
  fireEvent.click(screen.getByRole('button', { name: 'Switch 2' }));
  screen.getByText(/Code \{moves\}/);
});

test('a picture that does not load gives way to the face or the name', () => {
  render(<TogglePuzzle {...RULES} scene={SCENE} />);
  for (const image of document.querySelectorAll('img')) fireEvent.error(image);
  expect(find('[data-cell="0"]').parentElement.dataset.face).toBe('lamp');
  expect(find('[data-switch="0"]').textContent).toBe('Brass');
});

test('a mechanism goes both ways in a scene, and names what blocks it', () => {
  const lock = { cells: [1, 1], states: 3, ends: 'stop', reversible: true, goal: [2, 2] };
  const cells = ['Bolt', 'Pin'].map((name, at) => ({
    name,
    box: [0, 50 * at, 400, 50],
    images: ['/0.png', '/1.png', '/2.png'],
  }));
  render(
    <TogglePuzzle {...lock} effects={[[0], [1]]} scene={{ width: 400, height: 100, cells }} />,
  );
  fireEvent.click(screen.getByRole('button', { name: 'Bolt left' }));
  expect(find('[data-cell="0"] img').getAttribute('src')).toBe('/0.png');
  fireEvent.keyDown(find('[data-cell="0"]'), { key: 'ArrowLeft' });
  screen.getByText(/Blocked: Bolt would go past its low end/);
  expect(document.querySelectorAll('[data-ring="mark"]')).toHaveLength(1);
});

test('a game goes on when it is given a scene', () => {
  const { rerender } = render(<TogglePuzzle {...RULES} />);
  fireEvent.click(find('[data-switch="0"]'));
  rerender(<TogglePuzzle {...RULES} scene={SCENE} />);
  expect(find('[data-cell="0"] img').getAttribute('src')).toBe('/dark.png');
});

test('a server draws the scene with no style, and it is hydrated', async () => {
  const game = <TogglePuzzle {...RULES} scene={SCENE} />;
  const page = document.body.appendChild(document.createElement('div'));
  page.innerHTML = renderToString(game);
  expect(page.querySelector('style, [style]')).toBeNull();
  expect(find('[data-cell="0"] image').outerHTML).toContain(
    'x="40" y="20" width="100" height="50" href="/lit.png"',
  );
  const onRecoverableError = vi.fn();
  const root = await act(async () => hydrateRoot(page, game, { onRecoverableError }));
  onTestFinished(() => {
    act(() => root.unmount());
    page.remove();
  });
  expect(onRecoverableError).not.toHaveBeenCalled();
  expect(find('[data-cell="0"] img').getAttribute('src')).toBe('/lit.png');
});

test.each([
  [{ width: 0 }, 'scene.width must be a number above 0'],
  [{ cells: [SCENE.cells[0]] }, 'scene.cells must be a list of 2'],
  [{ switches: [] }, 'scene.switches must be a list of 2'],
  [{ cells: [SCENE.cells[0], { box: [1, 2, 3] }] }, 'scene.cells[1].box must be [x, y'],
  [{ cells: [{ box: [1, 2, 3, 4], images: 'a.png' }, null] }, 'scene.cells[0].images must be'],
  [{ imgae: 'a.png' }, 'scene has no field "imgae". Did you mean "image"?'],
  [
    { cells: [{ box: [1, 2, 3, 4], image: 'a.png' }, null] },
    'scene.cells[0] has no field "image". Did you mean "images"?',
  ],
  [{ won: {} }, 'scene.won must be text'],
])('a scene with %j is refused', (changes, message) => {
  const game = <TogglePuzzle {...RULES} scene={{ ...SCENE, ...changes }} />;
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  expect(() => render(game)).toThrow(message);
});
