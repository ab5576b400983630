import type { ReactElement } from 'react';
import type { Words } from '../labels/phrase';
import type { CommonLabels } from './labels';
import type { Action, AnyController } from './types';

interface ToolbarProps {
  readonly controller: AnyController;
  readonly labels: Words<CommonLabels>;
  readonly shows: (part: string) => boolean;
  readonly actions: readonly Action[];
}

/** The buttons that every game has, round the game's own. */
export function Toolbar({ controller, labels, shows, actions }: ToolbarProps): ReactElement {
  const { ready, canUndo, canRedo, canDeal } = controller;
  const common = (name: 'undo' | 'redo' | 'restart' | 'newGame', enabled: boolean): Action => ({
    name,
    label: labels[name],
    onClick: controller[name],
    disabled: !enabled,
  });
  const buttons = [
    common('undo', canUndo),
    common('redo', canRedo),
    common('restart', canUndo || canRedo),
    ...actions,
    ...(canDeal ? [common('newGame', true)] : []),
  ].filter(({ name }) => shows(name));

  return (
    <div className="lights-toolbar">
      {buttons.map(({ name, label, onClick, disabled, pressed, expanded }) => (
        // Not `disabled`, which would drop the focus when the last undo is used.
        <button
          key={name}
          type="button"
          className="lights-button"
          data-action={name}
          aria-disabled={disabled || !ready}
          aria-pressed={pressed}
          aria-expanded={expanded}
          onClick={disabled ? undefined : () => onClick()}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
