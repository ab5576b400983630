import { render } from '@testing-library/react';
import { expect, test } from 'vitest';
import { TogglePuzzle } from '../index';
import { celebrate, moveCells } from './motion';

const change = { motion: 'ripple', cols: 2, before: [0, 0], after: [1, 1], origin: 0 };

function win(style) {
  const { container } = render(
    <div style={style}>
      <TogglePuzzle seed={1} rows={2} cols={2} />
    </div>,
  );
  moveCells(container.querySelector('.lights-board'), change);
  celebrate(container.querySelector('.lights-stage'));
  return container.querySelector('.lights-confetti');
}

test('a win in view throws confetti', () => {
  expect(win({})).not.toBeNull();
});

test.each([{ display: 'none' }, { width: 0 }, { scale: '1 0' }])(
  'a win inside %j passes quietly',
  (style) => {
    expect(win(style)).toBeNull();
  },
);
