export const saveFailed: string = 'This game is not being saved: storage is full or blocked.';

export const frameLabels = {
  undo: 'Undo',
  redo: 'Redo',
  restart: 'Restart',
  newGame: 'New game',
  hint: 'Hint',
  thinking: 'Thinking…',
  hintFailed: 'The solver did not load.',
  saveFailed,
  /** Tells a screen reader of a change other than a move. */
  changed: (cause: 'undo' | 'redo' | 'restart' | 'newGame' | 'load'): string =>
    ({
      undo: 'Move undone.',
      redo: 'Move redone.',
      restart: 'Restarted.',
      newGame: 'New game.',
      load: 'Game loaded.',
    })[cause],
};

export type FrameLabels = Readonly<typeof frameLabels>;

/** A label that is given as `undefined` keeps its default. */
export function withDefaults<Labels extends object>(
  defaults: Labels,
  given: Partial<Labels> | undefined,
): Labels {
  const labels = { ...defaults };
  for (const name in given) labels[name] = given[name] ?? defaults[name];
  return labels;
}
