import { renderToString } from 'react-dom/server';
import { expect, onTestFinished, test, vi } from 'vitest';
import { TogglePuzzle } from '../index';

test('a label or a token that is left out is named once, and an absent one not at all', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const labels = { undo: 7, redo: null, position: () => 'here', moved: { by: 'moves' } };
  const game = <TogglePuzzle seed={1} labels={labels} theme={{ lit: 'red;', cell: '' }} />;
  [game, game].forEach((each) => renderToString(each));
  expect(warn.mock.calls.flat()).toEqual([
    expect.stringContaining('the label undo is left out'),
    expect.stringContaining('the label moved is left out'),
    expect.stringContaining('lit is left out'),
  ]);
});
