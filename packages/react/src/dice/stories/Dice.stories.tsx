import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Dice, DiceBoard, useDice } from '../index';

const meta = {
  title: 'Dice',
  component: Dice,
  args: { count: 2, sides: 6, onMove: fn() },
} satisfies Meta<typeof Dice>;
export default meta;

type Story = StoryObj<typeof meta>;

const polygon = (corners: number): string => {
  const points = Array.from({ length: corners }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / corners;
    return `${Math.sin(angle)},${-Math.cos(angle)}`;
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1.4 -1.4 2.8 2.8"><polygon points="${points.join(' ')}" fill="teal"/></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
};

export const Two: Story = {
  async play({ canvas, userEvent, args }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Throw' }));
    await expect(args.onMove).toHaveBeenCalledOnce();
  },
};
export const One: Story = { args: { count: 1, theme: 'light' } };
export const Five: Story = { args: { count: 5, theme: 'ocean' } };
export const TwentySided: Story = { args: { count: 3, sides: 20, theme: 'neon' } };

/** `images[0]` is face 1. All of them load before the first throw. */
export const OwnImages: Story = { args: { sides: 4, images: [3, 4, 5, 6].map(polygon) } };

/** The hook and the bare board, with a history of the site's own. */
export const OwnInterface: Story = {
  args: { count: 3 },
  parameters: { controls: { include: ['count', 'sides', 'seed', 'theme'] } },
  render: function OwnInterface({ count, sides, seed, theme }) {
    const { game, play, undo } = useDice({ count, sides, seed });
    return (
      <>
        <DiceBoard theme={theme} game={game} onPlay={play} />
        <button type="button" onClick={undo}>
          Take back one of {game.rolls} throws
        </button>
      </>
    );
  },
};
