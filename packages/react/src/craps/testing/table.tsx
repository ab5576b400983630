import { act, fireEvent, render, screen } from '@testing-library/react';
import { createRef } from 'react';
import { Craps } from '../index';

/** Renders the game, and gives a way to enter throws. */
export function open(props) {
  const controller = createRef();
  render(<Craps {...props} controllerRef={controller} />);
  return (...dice) => act(() => controller.current.play({ type: 'roll', dice }));
}

export const tableLoaded = () => screen.findByRole('group', { name: 'Field' });

export async function openTable(props) {
  const roll = open(props);
  await tableLoaded();
  return roll;
}

export function press(...names) {
  for (const name of names) fireEvent.click(screen.getByLabelText(name, { selector: 'button' }));
}

export const said = () => screen.getByRole('status');

export const stakeOn = (stop) => +document.querySelector(`[data-stop="${stop}"] b`).textContent;
