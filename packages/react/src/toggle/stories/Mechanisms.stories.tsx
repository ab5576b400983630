import type { Meta, StoryObj } from '@storybook/react-vite';
import { TogglePuzzle } from '../index';

const meta = {
  title: 'Toggle puzzle/Mechanisms',
  component: TogglePuzzle,
} satisfies Meta<typeof TogglePuzzle>;
export default meta;

type Story = StoryObj<typeof meta>;

/** Each plate pulls others along, and a press that would push any past its end jams. */
export const Lock: Story = {
  args: {
    cells: [0, 5, 2, 6, 1, 4],
    states: 7,
    ends: 'stop',
    reversible: true,
    effects: [[0, [2, -1]], [1, 3], [2], [3, [4, -1]], [4, 5], [5, [0, -1]]],
    goal: [3, 3, 3, 3, 3, 3],
    labels: { cellName: 'Plate {number}' },
  },
};

/** Jugs of three litres and five. A pour repeats until one is empty or the other is full. */
export const Jugs: Story = {
  parameters: { settled: ['states', 'ends'] },
  args: {
    cells: [0, 0],
    states: [4, 6],
    ends: 'stop',
    buttons: [
      { set: [[0, 3]] },
      { set: [[0, 0]] },
      { add: [[0, -1], 1], repeat: true },
      { set: [[1, 5]] },
      { set: [[1, 0]] },
      { add: [0, [1, -1]], repeat: true },
    ],
    goal: [null, 4],
    labels: {
      cellName: 'jug {number}',
      switchName: {
        by: 'number',
        1: 'Fill 1',
        2: 'Empty 1',
        3: 'Pour 1 into 2',
        4: 'Fill 2',
        5: 'Empty 2',
        other: 'Pour 2 into 1',
      },
    },
  },
};

/** Each switch turns a block of four, either way. Either row may be the lit one. */
export const TurningBlocks: Story = {
  args: {
    rows: 2,
    cols: 3,
    cells: [1, 0, 1, 0, 1, 0],
    reversible: true,
    buttons: [{ cycles: [[0, 1, 4, 3]] }, { cycles: [[1, 2, 5, 4]] }],
    goal: [
      [1, 1, 1, 0, 0, 0],
      [0, 0, 0, 1, 1, 1],
    ],
  },
};

/** A cell that stops may have up to a thousand states. */
export const Counters: Story = {
  parameters: { settled: ['states', 'ends'] },
  args: {
    cells: [0, 0, 0],
    states: [1000, 100, 30],
    ends: 'stop',
    buttons: [
      [
        [0, 125],
        [1, 10],
      ],
      [
        [1, 7],
        [2, 3],
      ],
      [
        [0, 40],
        [2, 5],
      ],
    ],
    goal: [455, 44, 16],
  },
};

/** The left half of a dial turns it back. The first two may not both stand at 4. */
export const TwoWayDials: Story = {
  args: {
    cells: [1, 3, 2],
    states: 5,
    reversible: true,
    effects: [[0, 1], [1, 2], [2]],
    forbidden: [[4, 4, null]],
    goal: 'off',
    face: 'dial',
    numbered: true,
  },
};

/** A lamp and two sliders. The second slider moves only while the lamp is on. */
export const Interlock: Story = {
  parameters: { settled: ['states', 'ends'] },
  args: {
    cells: [0, 0, 0],
    states: [2, 4, 4],
    ends: ['wrap', 'stop', 'stop'],
    effects: [[0], [1, 0], { when: [[0, [1]]], add: [2] }],
    goal: [0, 2, 3],
    numbered: true,
  },
};
