import { range } from '@lights/core/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { TogglePuzzle } from '../index';

const meta = {
  title: 'Toggle puzzle/Variants',
  component: TogglePuzzle,
  args: { seed: 'variants' },
} satisfies Meta<typeof TogglePuzzle>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Classic: Story = { args: { preset: 'classic' } };
/** The pattern wraps round the edges. */
export const Mini: Story = { args: { preset: 'mini' } };
export const Tricolor: Story = { args: { preset: 'tricolor' } };
export const Deluxe: Story = { args: { preset: 'deluxe' } };
export const Knight: Story = { parameters: { settled: ['litOnly'] }, args: { preset: 'knight' } };
export const Lines: Story = { args: { preset: 'lines' } };
export const Merlin: Story = {
  parameters: { settled: ['rows', 'cols'] },
  args: { preset: 'merlin' },
};
export const Cube: Story = { parameters: { settled: ['rows', 'cols'] }, args: { preset: 'cube' } };
export const Hex: Story = {
  parameters: { settled: ['rows', 'cols', 'wrap'] },
  args: { preset: 'hex' },
};
export const LitOnly: Story = { args: { preset: 'litOnly' } };

export const Square: Story = { args: { rows: 5, cols: 6, pattern: 'square' } };
export const SixteenStates: Story = { args: { rows: 5, cols: 5, states: 16 } };
export const Holes: Story = { args: { rows: 5, cols: 5, holes: [0, 4, 12, 20, 24] } };

export const OwnSteps: Story = {
  // prettier-ignore
  args: { rows: 4, cols: 4, pattern: [[0, 0], [0, 1], [1, 0]] },
};

/** Any graph: here, a row of levers in which each also moves the second to its right. */
export const Effects: Story = {
  parameters: { settled: ['litOnly'] },
  args: { rows: 1, cols: 7, goal: 'on', effects: range(7).map((cell) => [cell, (cell + 2) % 7]) },
};

export const PictureGoal: Story = {
  parameters: { settled: ['rows', 'cols'] },
  args: { rows: 5, cols: 5, goal: [...'0101011111111110111000100'].map(Number) },
};

/** The hardest that the classic board gets. */
export const Par: Story = {
  parameters: { settled: ['wrap', 'unique'] },
  args: { preset: 'classic', par: 15 },
};

/** Too large for fingers, so it scrolls inside its box. */
export const Large: Story = { args: { rows: 40, cols: 40, goal: 'off' } };

export const Unsolvable: Story = {
  args: { preset: 'classic', cells: range(25).map((cell) => (cell ? 0 : 1)) },
};
