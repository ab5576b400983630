import { range } from '@lights/core/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { TogglePuzzle } from '../index';

const meta = {
  title: 'Toggle puzzle/Switches, dials and layouts',
  component: TogglePuzzle,
} satisfies Meta<typeof TogglePuzzle>;
export default meta;

type Story = StoryObj<typeof meta>;

/** Each switch shows what it changes. Point at one, or hold it, to see that on the board. */
export const Switches: Story = {
  args: {
    cells: [0, 0, 0, 0],
    goal: [0, 1, 1, 0],
    buttons: [[3], [1, 3], [2], [2, 3], [0, 2], [0, 1]],
    numbered: true,
  },
};

/** A turn moves its knob one forward, and both neighbours one back. */
export const RingOfKnobs: Story = {
  args: {
    cells: [2, 2, 0, 0, 2, 0, 3, 3],
    states: 4,
    goal: 'off',
    effects: range(8).map((knob) => [[(knob + 7) % 8, -1], knob, [(knob + 1) % 8, -1]]),
    positions: 'ring',
    face: 'dial',
  },
};

/** Four states read as four directions. */
export const Statues: Story = {
  args: {
    rows: 1,
    cols: 5,
    states: 4,
    seed: 'statues',
    face: 'arrow',
    numbered: true,
    labels: { cellName: 'Statue {number}' },
  },
};

/** Dials of three, four and five positions, and levers with names of their own. */
export const UnlikeDials: Story = {
  args: {
    states: [3, 4, 5],
    goal: [1, 2, 3],
    buttons: [
      [0, 1],
      [1, [2, -1]],
      [0, [2, 2]],
    ],
    seed: 'dials',
    face: 'dial',
    labels: { switchName: { by: 'number', 1: 'Brass', 2: 'Iron', other: 'Copper' } },
  },
};

/** Each lamp flips the two that a star's lines join it to. The one in the middle does not matter. */
export const FreeLayout: Story = {
  parameters: { settled: ['litOnly'] },
  args: {
    positions: [
      [0, -10],
      [9.5, -3],
      [6, 8],
      [-6, 8],
      [-9.5, -3],
      [0, 0],
    ],
    effects: [...range(5).map((tip) => [tip, (tip + 2) % 5, (tip + 3) % 5, 5]), [5]],
    goal: [1, 1, 1, 1, 1, null],
    seed: 'star',
  },
};

/** Presses are still taken when the board is at its goal. */
export const FreePlay: Story = {
  args: { preset: 'classic', cells: Array<number>(25).fill(0), freePlay: true },
};
