import { screen } from '@testing-library/react';

export const cellAt = (index) => document.querySelector(`[data-cell="${index}"]`);

/** The indexes of the cells that carry an attribute, such as `data-hint`. */
export const cellsWith = (attribute) =>
  [...document.querySelectorAll(`[data-cell][${attribute}]`)].map((cell) => +cell.dataset.cell);

export const shownStates = () =>
  [...document.querySelectorAll('[data-cell]')].map((cell) => cell.dataset.state);

export const shownStatus = () => document.querySelector('.lights').dataset.status;

export const shownStat = (name) => document.querySelector(`[data-stat="${name}"] b`).textContent;

export const button = (name) => screen.getByRole('button', { name });
