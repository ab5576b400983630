import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { useToggleBoard, useTogglePuzzle } from '../index';
import './tailwind.css';

export default { title: 'Toggle puzzle/Your own markup' } satisfies Meta;

const CELL = `size-16 cursor-pointer rounded-xl bg-indigo-950 outline-offset-2 outline-sky-600
  transition-all focus-visible:outline-4 data-preview:scale-90
  data-[state=1]:rounded-full data-[state=1]:bg-fuchsia-400`;

/** `useToggleBoard` gives the keyboard, the names and the announcements. All the looks are Tailwind's. */
export const Tailwind: StoryObj = {
  render: function Lamps() {
    const board = useToggleBoard(useTogglePuzzle({ cells: [0, 1, 0, 1, 1, 0, 0, 0, 1] }));
    return (
      <section className="font-sans">
        <div {...board.getGridProps({ className: 'grid gap-2' })}>
          {board.rows.map((cells, row) => (
            <div key={row} {...board.getRowProps(row, { className: 'flex gap-2' })}>
              {cells.map((cell) => (
                <div key={cell} {...board.getCellProps(cell, { className: CELL })} />
              ))}
            </div>
          ))}
        </div>
        <p {...board.getStatusProps()} />
      </section>
    );
  },
  async play({ canvas, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('{ArrowDown}{Enter}');
    await expect(canvas.getByRole('status')).toHaveTextContent('Pressed row 2, column 1');
    await expect(canvas.getAllByRole('gridcell')[0]).toHaveStyle({ width: '64px' });
  },
};
