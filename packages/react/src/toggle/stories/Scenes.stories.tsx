import { range } from '@lights/core/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { TogglePuzzle } from '../index';

const meta = {
  title: 'Toggle puzzle/Scenes',
  component: TogglePuzzle,
  parameters: { settled: ['face', 'numbered'] },
} satisfies Meta<typeof TogglePuzzle>;
export default meta;

type Story = StoryObj<typeof meta>;

const drawing = (width: number, height: number, shapes: string): string =>
  `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${shapes}</svg>`,
  )}`;

const CELLAR = drawing(
  400,
  260,
  '<path d="M0 0h400v260H0z" fill="#2f2a40"/><path d="M0 150h400v110H0z" fill="#57412e"/>' +
    '<path d="M0 146h400v12H0z" fill="#8a6a48"/>',
);
const WAX = '<path d="M18 45h24v55H18z" fill="#efe6cf"/><path d="M30 36v9" stroke="#999"/>';
const FLAME = '<path d="M30 4c16 20 16 36 0 36s-16-18 0-36z" fill="#ffb52e"/>';
const ROPE = drawing(
  40,
  70,
  '<g fill="none" stroke="#e0b252" stroke-width="5"><path d="M20 0v36"/><circle cx="20" cy="50" r="14"/></g>',
);

/** Each cell has a picture for each state, and each switch one. All stand at boxes on a backdrop. */
export const Pictures: Story = {
  args: {
    cells: [0, 1, 0, 0],
    goal: 'on',
    buttons: [[0, 1], [1, 2], [3], [1, 3]],
    scene: {
      image: CELLAR,
      width: 400,
      height: 260,
      cells: range(4).map((at) => ({
        box: [35 + 90 * at, 46, 60, 100],
        images: [drawing(60, 100, WAX), drawing(60, 100, WAX + FLAME)],
        name: `Candle ${at + 1}`,
      })),
      switches: range(4).map((at) => ({
        box: [35 + 90 * at, 158, 60, 80],
        image: ROPE,
        name: `Ring ${at + 1}`,
      })),
      stateNames: ['out', 'burning'],
      goal: 'Light all four candles.',
      won: 'On the wall you can now read: 4711.',
    },
  },
};

/** Without pictures the usual faces are drawn in the boxes: here, a mechanism's sliders. */
export const Mechanism: Story = {
  args: {
    cells: [0, 4, 1],
    states: 5,
    ends: 'stop',
    reversible: true,
    effects: [[0, [1, -1]], [1], [2, 0]],
    goal: [2, 2, 2],
    scene: {
      image: CELLAR,
      width: 400,
      height: 260,
      cells: range(3).map((at) => ({
        box: [30 + 30 * at, 20 + 78 * at, 280, 64],
        name: `Bolt ${at + 1}`,
      })),
    },
  },
};
