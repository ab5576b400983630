import { create, decode, play } from '@lights/core/chain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { BigChain, ChainBoard } from '../index';
import { SaveAndLoad } from './SaveAndLoad';

const meta = {
  title: 'Big Chain',
  component: BigChain,
  args: { seed: 'story', rows: 10, cols: 10, colorCount: 4 },
} satisfies Meta<typeof BigChain>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

/** The size and scoring of the research literature. */
export const Standard: Story = { args: { rows: 15, cols: 15, colorCount: 5, scoring: 'standard' } };

export const Clearable: Story = { args: { rows: 6, cols: 8, colorCount: 5, clearable: true } };

/** Eight colours have a shape, and the rest a number. */
export const ManyColors: Story = { args: { colorCount: 12, theme: 'light' } };

export const OwnColors: Story = {
  args: { theme: 'ocean', colors: ['', '#ffd6a5', '#9bf6ff', '#caffbf', '#ffadad'] },
};

export const SameGameId: Story = {
  args: { defaultValue: decode('5x3c3s2:1,2,2,3,1,1,3,2,3,3,2,2,1,1,3') },
};

export const Xml: Story = {
  args: { rows: 5, cols: 8 },
  parameters: { controls: { include: ['rows', 'cols', 'colorCount', 'seed'] } },
  render: ({ rows, cols, colorCount, seed }) => (
    <SaveAndLoad {...{ rows, cols, colorCount, seed }} />
  ),
};

export const BareBoard: Story = {
  parameters: { controls: { include: ['theme'] } },
  render: function BareBoard({ theme }) {
    const [game, setGame] = useState(() => create({ rows: 5, cols: 8, seed: 'story' }));
    return <ChainBoard theme={theme} game={game} onPlay={(cell) => setGame(play(game, cell))} />;
  },
};
