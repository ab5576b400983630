import { create, play } from '@lights/core/dice';
import { act, fireEvent, render, renderHook, screen } from '@testing-library/react';
import { createRef } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { button, cellAt } from '../testing/board';
import { Dice } from './index';
import { DiceBoard } from './index';
import { shownFaces } from './testing/faces';
import { useDice } from './index';

const roll = { type: 'roll' };
const showing = (dice, sides = 6) => play(create({ count: dice.length, sides }), { ...roll, dice });

test('a click throws the seeded dice, and the result is announced', () => {
  const onMove = vi.fn();
  const thrown = play(create({ seed: 4 }), roll);
  const [a, b] = thrown.faces;
  render(<Dice seed={4} onMove={onMove} />);
  expect(screen.getByRole('status')).toHaveTextContent(/^$/);
  fireEvent.click(button('Throw'));
  expect(shownFaces()).toEqual([a, b]);
  expect(screen.getByRole('status')).toHaveTextContent(`${a} + ${b} = ${a + b}`);
  expect(onMove.mock.calls).toEqual([[roll, thrown]]);
});

test('a face has as many pips as its number, each in a place of its own', () => {
  render(<DiceBoard game={showing([1, 2, 3, 4, 5, 6])} />);
  const pips = [...document.querySelectorAll('path')].map(
    (path) => new Set(path.getAttribute('d').match(/M\d \d/g)).size,
  );
  expect(pips).toEqual([1, 2, 3, 4, 5, 6]);
});

test('dice of more than six sides show numbers', () => {
  render(<DiceBoard game={showing([3, 20], 20)} />);
  expect(screen.getByRole('grid')).toHaveTextContent('320');
});

test('each die is a cell of a grid, named by its face, and a click on it throws', () => {
  const onPlay = vi.fn();
  render(<DiceBoard game={showing([2, 5])} onPlay={onPlay} />);
  expect(screen.getByRole('grid', { name: 'Dice' })).toContainElement(cellAt(1));
  expect(screen.getByRole('gridcell', { name: '5' })).toBe(cellAt(1));
  fireEvent.click(cellAt(1));
  expect(onPlay.mock.calls).toEqual([[roll]]);
});

test('a face without an image keeps its pips', () => {
  render(<DiceBoard game={showing([1, 2])} images={['/one.png']} />);
  expect(document.querySelector('[data-face="1"] img')).toHaveAttribute('src', '/one.png');
  expect(document.querySelector('[data-face="2"] svg')).toBeInTheDocument();
});

test('read-only dice are not thrown', () => {
  const onChange = vi.fn();
  render(<Dice readOnly onChange={onChange} />);
  for (const target of [button('Throw'), cellAt(0)]) fireEvent.click(target);
  expect(onChange).not.toHaveBeenCalled();
});

test('a site reaches the history, and a stored throw comes back', () => {
  const controller = createRef();
  const { unmount } = render(<Dice storageKey="dice" controllerRef={controller} />);
  act(() => controller.current.play({ ...roll, dice: [2, 5] }));
  act(() => controller.current.play({ ...roll, dice: [1, 1] }));
  act(() => controller.current.undo());
  unmount();
  render(<Dice storageKey="dice" />);
  expect(shownFaces()).toEqual([2, 5]);
});

test('a new game keeps the dice of a given game', () => {
  const { result } = renderHook(() => useDice({ defaultValue: showing([1, 2, 3], 8) }));
  act(() => result.current.newGame());
  expect(result.current.game).toMatchObject({ count: 3, sides: 8, rolls: 0 });
});

test('the server draws inert dice, with no style attribute', () => {
  const html = renderToString(<Dice count={3} />);
  expect(html.match(/data-face/g)).toHaveLength(3);
  expect(html).toContain('aria-disabled="true"');
  expect(html).not.toContain('style=');
});
