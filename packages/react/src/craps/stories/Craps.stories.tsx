import { create, play, type CrapsMove } from '@lights/core/craps';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { THEMES } from '../../theme/tokens';
import { Craps, CrapsBoard, useCraps } from '../index';

const meta = {
  title: 'Craps',
  component: Craps,
  args: { onEnd: fn() },
} satisfies Meta<typeof Craps>;
export default meta;

type Story = StoryObj<typeof meta>;

// The table loads on demand.
const PATIENCE = { timeout: 15_000 };

const BUSY_ROUND: CrapsMove[] = [
  { type: 'bet', bet: 'pass', amount: 25 },
  { type: 'roll', dice: [2, 4] },
  { type: 'bet', bet: 'odds', amount: 100 },
  { type: 'bet', bet: 'come', amount: 10 },
  { type: 'roll', dice: [4, 5] },
  { type: 'bet', bet: 'place', number: 8, amount: 12 },
  { type: 'bet', bet: 'hard', number: 10, amount: 1 },
];

let evening = create({ chips: 100, seed: 'evening' });
for (let rolls = 0; rolls < 80; rolls++) evening = play(evening, { type: 'roll' });

export const Plain: Story = { parameters: { settled: ['chipStep'] } };

export const WithChips: Story = {
  args: { chips: 100 },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Raise Pass' }, PATIENCE));
    await expect(canvas.getByText('95')).toBeVisible();
  },
};

export const BusyTable: Story = {
  args: { defaultValue: BUSY_ROUND.reduce(play, create({ chips: 500 })) },
  async play({ canvas }) {
    await expect(await canvas.findByText('ON', {}, PATIENCE)).toBeVisible();
  },
};

export const OutOfChips: Story = { args: { chips: 0 } };

export const DiceOnly: Story = {
  args: { hide: ['chance', 'chart', 'toolbar'] },
  parameters: { settled: ['chipStep'] },
};

export const Themes: Story = {
  parameters: { controls: { include: ['hide', 'locale'] } },
  render: ({ hide, locale }) => (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 12 }}>
      {THEMES.map((theme) => (
        <Craps key={theme} theme={theme} defaultValue={evening} hide={hide} locale={locale} />
      ))}
    </div>
  ),
};

/** The hook and the bare table. A move's `dice` enters a throw made with real dice. */
export const OwnInterface: Story = {
  args: { chips: 50 },
  parameters: { controls: { include: ['chips', 'seed', 'theme'] } },
  render: function OwnInterface({ chips, theme, seed }) {
    const { game, play, status } = useCraps({ chips, seed });
    return (
      <>
        <CrapsBoard theme={theme} game={game} onPlay={play} />
        <button type="button" onClick={() => play({ type: 'roll', dice: [3, 4] })}>
          Enter a 3 and a 4 ({status}, {game.chips} chips)
        </button>
      </>
    );
  },
};
