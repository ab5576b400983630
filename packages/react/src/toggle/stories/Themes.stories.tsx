import type { Meta, StoryObj } from '@storybook/react-vite';
import { TogglePuzzle } from '../index';

const meta = {
  title: 'Toggle puzzle/Themes',
  component: TogglePuzzle,
  args: { preset: 'classic', seed: 'themes' },
} satisfies Meta<typeof TogglePuzzle>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Dark: Story = { args: { theme: 'dark' } };
export const Light: Story = { args: { theme: 'light' } };
/** Light or dark, as the player's system is set. */
export const Auto: Story = { args: { theme: 'auto' } };
export const Neon: Story = { args: { theme: 'neon' } };
export const Ocean: Story = { args: { theme: 'ocean' } };
export const Terminal: Story = { args: { theme: 'terminal' } };
export const Blossom: Story = { args: { theme: 'blossom' } };
export const Slate: Story = { args: { theme: 'slate' } };

/** Give a brand's background, and the colours left out follow from it and stay readable. */
export const Brand: Story = { args: { theme: { background: '#fff8ec' } } };

export const DarkBrand: Story = { args: { theme: { background: '#0b2e4f', lit: '#5fe0c1' } } };

/** Each token is a custom property, so a stylesheet can set the same. */
export const OwnTokens: Story = {
  args: {
    theme: {
      background: '#231610',
      board: '#140b07',
      cell: '#432a1d',
      lit: '#ff8a3d',
      radius: '50%',
    },
  },
};

export const Colors: Story = { args: { colors: ['#1d3557', '#a8dadc'] } };

const picture = (shape: string): string =>
  `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20">${shape}</svg>`,
  )}`;

export const Images: Story = {
  args: {
    images: [
      picture('<path d="M12 4a6 6 0 1 0 4 9a6 6 0 0 1-4-9" fill="#aab4e8"/>'),
      picture('<path d="m10 2 2 6 6 2-6 2-2 6-2-6-6-2 6-2z" fill="#8a4b00"/>'),
    ],
  },
};
