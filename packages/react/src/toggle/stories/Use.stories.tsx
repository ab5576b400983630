import { create, encode, rules } from '@lights/core';
import { createSession } from '@lights/core/session';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn } from 'storybook/test';
import { useSession } from '../../game/useSession';
import { ToggleBoard, TogglePuzzle, useTogglePuzzle } from '../index';
import { Dodecahedron } from './Dodecahedron';

const meta = {
  title: 'Toggle puzzle/Use',
  component: TogglePuzzle,
  args: { onMove: fn(), onWin: fn() },
} satisfies Meta<typeof TogglePuzzle>;
export default meta;

type Story = StoryObj<typeof meta>;

export const NoProps: Story = {};

export const Won: Story = {
  args: { cells: [0, 1, 0, 1, 1, 1, 0, 1, 0] },
  async play({ canvas, userEvent, args }) {
    await userEvent.click(canvas.getAllByRole('gridcell')[4]);
    await expect(canvas.getByRole('status')).toHaveTextContent('You win');
    await expect(args.onWin).toHaveBeenCalledOnce();
  },
};

export const SolutionShown: Story = {
  args: { preset: 'tricolor', seed: 1 },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Solution' }));
    await expect(
      await canvas.findByText(/Follow the marks/, {}, { timeout: 15_000 }),
    ).toBeVisible();
  },
};

export const ChoosingColours: Story = {
  args: { seed: 1 },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Colours' }));
    await expect(await canvas.findByText('Reset colours', {}, { timeout: 15_000 })).toBeVisible();
  },
};

export const PartsHidden: Story = {
  args: { hide: ['stats', 'hint', 'solution', 'appearance', 'remarks'] },
};

export const ReadOnly: Story = { args: { seed: 1, readOnly: true } };

/** Play a few moves, then reload the page. */
export const Resumed: Story = { args: { preset: 'classic', storageKey: 'lights-story' } };

export const OwnRemarks: Story = {
  args: { remarks: { closer: ['Aye!', 'Land ho!'], further: ['Arr.', 'Off course.'] } },
};

export const OwnCells: Story = {
  args: {
    renderCell: ({ state }) => <small style={{ fontSize: '0.3em' }}>{state ? 'I' : 'O'}</small>,
  },
};

/** `import de from '@lights/react/locales/de'`, then `locale={de}`. Every game takes it. */
export const AnotherLanguage: Story = {
  args: { preset: 'classic', locale: 'de' as never },
  async play({ canvas }) {
    await expect(canvas.getByText('Züge')).toBeVisible();
  },
};

/** Any label can be a plain string, with placeholders. */
export const OwnLabels: Story = {
  args: { labels: { won: 'Ashore in {moves}!', hint: 'Ask the parrot', moves: 'Strokes' } },
};

/** Two components and a line of the page's own, all on one session. Play on either board. */
export const SharedSession: Story = {
  parameters: { controls: { include: ['theme', 'locale'] } },
  render: function Shared({ theme, locale }) {
    const [session] = useState(() =>
      createSession(rules, { options: { preset: 'mini', seed: 'shared' } }),
    );
    const { moveCount } = useSession(session);
    return (
      <>
        <div style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'start', gap: 12 }}>
          <TogglePuzzle session={session} theme={theme} locale={locale} />
          <TogglePuzzle session={session} theme="light" face="arrow" hide={['toolbar', 'status']} />
        </div>
        <p>Presses so far: {moveCount}</p>
      </>
    );
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getAllByRole('gridcell')[16]);
    await expect(canvas.getByText('Presses so far: 1')).toBeVisible();
  },
};

/** The parent owns the game. */
export const Controlled: Story = {
  parameters: {
    controls: { include: ['theme', 'locale', 'hide', 'face', 'numbered', 'readOnly'] },
  },
  render: function Parent(args) {
    const [game, setGame] = useState(() => create({ preset: 'classic', seed: 1 }));
    return (
      <>
        <TogglePuzzle {...args} value={game} onChange={setGame} />
        <p>
          Code: <code>{encode(game)}</code>
        </p>
      </>
    );
  },
};

export const HookAndBareBoard: Story = {
  args: { preset: 'mini' },
  parameters: { controls: { include: ['preset', 'seed', 'theme'] } },
  render: function Own({ preset, seed, theme }) {
    const { game, status, moveCount, play, newGame } = useTogglePuzzle({ preset, seed });
    return (
      <>
        <ToggleBoard game={game} onPlay={play} theme={theme} />
        <p role="status">{status === 'won' ? 'Done!' : `Moves: ${moveCount}`}</p>
        <button onClick={newGame}>Another</button>
      </>
    );
  },
};

/** No grid at all: the twelve faces of a dodecahedron, on the hook alone. */
export const HookAlone: Story = {
  parameters: { controls: { disable: true } },
  render: () => <Dodecahedron />,
  async play({ canvas, userEvent }) {
    const lit = (): boolean[] =>
      canvas.getAllByRole('switch').map((face) => face.ariaChecked === 'true');
    const before = lit();
    await userEvent.click(canvas.getByLabelText('Face 1'));
    await expect(lit().filter((on, face) => on !== before[face])).toHaveLength(6);
  },
};
