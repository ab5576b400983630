import { equal } from '@lights/core/internal';
import type { ReactElement, ReactNode } from 'react';
import { useSlice } from '../base/store';
import { actionsOf, runAction } from './actions';
import { Toolbar } from './Toolbar';
import type { Action, PartProps } from './types';

interface ControlsProps extends PartProps {
  /** The frame's own buttons, which follow the game's. */
  readonly more: readonly Action[];
}

/** The toolbar, or what a game puts in its place. */
export function Controls({ store, more }: ControlsProps): ReactNode {
  const { isShown, controls } = useSlice(store, ({ controller, content, shows }) => ({
    isShown: shows('toolbar') && !controller.readOnly,
    controls: content.controls,
  }));
  return isShown && (controls || <Buttons store={store} more={more} />);
}

function Buttons({ store, more }: ControlsProps): ReactElement {
  // A handler is looked up on its click, so that only another look draws the buttons again.
  const looks = useSlice(
    store,
    (shown) => actionsOf(shown).map(({ onClick, ...look }) => look),
    equal,
  );
  const { ready, shows, labels } = useSlice(store, ({ controller: { ready }, shows, labels }) => ({
    ready,
    shows,
    labels,
  }));
  const actions = looks
    .map((look): Action => ({ ...look, onClick: () => runAction(store, look.name) }))
    .concat(more)
    .filter(({ name }) => shows(name))
    .map((action) => (ready ? action : { ...action, disabled: true }));
  return <Toolbar actions={actions} moreLabel={labels.more} />;
}
