import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { THEMES } from '../../theme/tokens';
import { NumberTiles, TilesBoard, useNumberTiles } from '../index';

const meta = {
  title: 'Number tiles',
  component: NumberTiles,
  args: { size: 5, onMove: fn(), onEnd: fn() },
} satisfies Meta<typeof NumberTiles>;
export default meta;

type Story = StoryObj<typeof meta>;

const midGame = {
  cells: [7, 7, 7, 3, 7, 0, 2, 0, 5, 0, 9, 0, 4, 0, 0, 0, 0, 12, 0, 1, 0, 6, 0, 0, 0],
  locked: [0, 2, 4, 10, 17],
  queue: [4, 2, 6],
  score: 260,
  max: 8,
};

export const Default: Story = {};
export const Small: Story = { args: { size: 4 } };

export const ClearingALine: Story = {
  args: midGame,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('gridcell', { name: /green 3/ }));
    await expect(canvas.getByText('299')).toBeVisible();
  },
};

export const Themes: Story = {
  parameters: { controls: { include: ['hide', 'locale', 'seed'] } },
  render: ({ hide, locale, seed }) => (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 12 }}>
      {THEMES.map((theme) => (
        <NumberTiles key={theme} theme={theme} {...midGame} {...{ hide, locale, seed }} />
      ))}
    </div>
  ),
};

/** The hook and the bare board. */
export const OwnInterface: Story = {
  parameters: { controls: { include: ['size', 'seed', 'theme'] } },
  render: function OwnInterface({ size, seed, theme }) {
    const { game, play, placed, hint, requestHint } = useNumberTiles({ size, seed });
    return (
      <>
        <TilesBoard theme={theme} game={game} onPlay={play} placed={placed} hint={hint?.move} />
        <button type="button" onClick={requestHint}>
          Where does the {game.queue[0]} go?
        </button>
      </>
    );
  },
};
