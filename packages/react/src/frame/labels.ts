export const saveFailed: string = 'Not saved: storage is full or blocked.';

export const frameLabels = {
  undo: 'Undo',
  redo: 'Redo',
  restart: 'Restart',
  newGame: 'New game',
  hint: 'Hint',
  thinking: 'Thinking…',
  hintFailed: 'The solver did not load.',
  saveFailed,
  /** These tell a screen reader of an undo and of a redo. Other changes use their button's name. */
  undone: 'Move undone.',
  redone: 'Move redone.',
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
