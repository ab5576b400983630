// The games in docs/adding-a-game.md. The garden draws random numbers during play.
import { verify } from '@lights/core/session';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { createRef } from 'react';
import { Garden, rules } from 'virtual:eighth-game';
import * as sliding from 'virtual:seventh-game';
import { beforeEach, expect, test } from 'vitest';
import { cellAt } from '../testing/board';

const ref = createRef();
const open = (props) => render(<Garden storageKey="garden" controllerRef={ref} {...props} />);
const button = (name) => screen.getByRole('button', { name });
const weed = () => fireEvent.click(cellAt(ref.current.game.cells.indexOf(1)));

beforeEach(() => localStorage.clear());

test('an undo, a reload and verify agree on what was drawn', () => {
  open({ seed: 'monday' });
  weed();
  const { game: first } = ref.current;
  expect(first.random).not.toEqual(ref.current.start.random);
  act(() => ref.current.undo());
  weed();
  expect(ref.current.game).toEqual(first);

  fireEvent.click(button('Spray'));
  const { game, moves, dealtBy } = ref.current;
  cleanup();
  open({ seed: 'monday' });
  expect([moves.length, ref.current.game]).toEqual([2, game]);
  expect(verify(rules, { options: dealtBy, moves }).game).toEqual(game);
});

test('a restart after a draw counts as help', () => {
  open();
  weed();
  act(() => ref.current.restart());
  expect(ref.current).toMatchObject({ moveCount: 0, helped: true });
});

test('a stored game with a damaged generator is refused', () => {
  const game = rules.create({ seed: 1 });
  expect(rules.revive(game)).toEqual(game);
  expect(() => rules.revive({ ...game, random: [1, 2] })).toThrow(/random must be a list of 4/);
});

test('its view gives a figure, a button and a message', () => {
  const cells = [1, 1, 1, 1, ...Array(21).fill(0)];
  const { container } = open({ defaultValue: { ...rules.create(), cells } });
  expect(container.querySelector('[data-stat="weeds"]').textContent).toBe('Weeds 4');
  expect(cellAt(1).getAttribute('aria-label')).toBe('row 1, column 2: weed');
  fireEvent.click(button('Spray'));
  expect(container.querySelector('[data-stat="weeds"]').textContent).toBe('Weeds 0');
  expect(screen.getByRole('status').textContent).toContain('You win!');
});

test('a bare board hands its `hint` to the grid', () => {
  const { container } = render(<sliding.SlidingBoard game={sliding.rules.create()} hint={4} />);
  expect([...container.querySelectorAll('[data-hint]')]).toEqual([cellAt(4)]);
  expect(container.querySelector('[hint]')).toBeNull();
});
