import { create, fromPositionText, play, probabilities } from '@lights/core/mines';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { THEMES } from '../../theme/tokens';
import { MinesBoard, Minesweeper, useMinesweeper } from '../index';

const meta = {
  title: 'Minesweeper',
  component: Minesweeper,
  args: { onMove: fn(), onWin: fn() },
} satisfies Meta<typeof Minesweeper>;
export default meta;

type Story = StoryObj<typeof meta>;

const slowly = { timeout: 15_000 };
const opened = play(create({ mines: 18, noGuess: true, seed: 3 }), { type: 'reveal', cell: 44 });
const layout = opened.layout ?? [];
const hiddenAndSafe = layout.findIndex((mine, cell) => !mine && opened.cells[cell] < 0);
const flagged = [layout.lastIndexOf(1), hiddenAndSafe].reduce(
  (game, cell) => play(game, { type: 'flag', cell }),
  opened,
);
const lost = play(flagged, { type: 'reveal', cell: layout.indexOf(1) });

export const NoProps: Story = {};

export const ExpertWithoutGuesses: Story = { args: { level: 'expert', noGuess: true } };

export const Won: Story = {
  args: { rows: 4, cols: 4, layout: [0] },
  async play({ canvas, userEvent, args }) {
    await userEvent.click(canvas.getAllByRole('gridcell')[15]);
    await expect(canvas.getByRole('status')).toHaveTextContent('You win');
    await expect(args.onWin).toHaveBeenCalledOnce();
  },
};

export const LostWithAWrongFlag: Story = { args: { defaultValue: lost } };

export const Hint: Story = {
  args: { defaultValue: opened },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Hint' }));
    await expect(await canvas.findByText(/marked numbers prove/, {}, slowly)).toBeVisible();
  },
};

export const Chances: Story = {
  args: { defaultValue: flagged },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Chances' }));
    await expect(await canvas.findAllByLabelText(/ 0% mine/, {}, slowly)).not.toHaveLength(0);
  },
};

export const Settings: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: '[+] Settings' }));
    await expect(await canvas.findByLabelText('Rows', {}, slowly)).toHaveValue(10);
  },
};

export const Themes: Story = {
  parameters: { controls: { include: ['locale'] } },
  render: ({ locale }) => (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 8 }}>
      {THEMES.map((theme) => (
        <MinesBoard key={theme} theme={theme} game={lost} locale={locale} />
      ))}
    </div>
  ),
};

const position = fromPositionText('6x4x6\n001HHH\n002HHH\n113HHH\nHHHHHH');

export const PastedPosition: Story = {
  parameters: { controls: { include: ['theme'] } },
  render: ({ theme }) => (
    <MinesBoard theme={theme} game={position} chances={probabilities(position)} />
  ),
};

export const OwnInterface: Story = {
  args: { level: 'beginner', theme: 'light' },
  parameters: { controls: { include: ['level', 'seed', 'theme'] } },
  render: function OwnInterface({ level, seed, theme }) {
    const { game, play, minesLeft, status, newGame } = useMinesweeper({ level, seed });
    return (
      <>
        <MinesBoard theme={theme} game={game} onPlay={play} />
        <button type="button" onClick={newGame}>
          {status === 'playing' ? `${minesLeft} mines left` : `You ${status}`}: deal again
        </button>
      </>
    );
  },
};
