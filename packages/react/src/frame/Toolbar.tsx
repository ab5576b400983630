import { useCallback, useRef, useState, type ReactElement } from 'react';
import { ActionButton } from './ActionButton';
import { Menu } from './Menu';
import type { Action } from './types';
import { useResize } from './useResize';

interface ToolbarProps {
  readonly actions: readonly Action[];
  readonly moreLabel: string;
}

/** The width of a button, in ems: an icon alone, and on average with its name, tight or at ease. */
const ICON_EM = 2.25;
const NAMED_EM = 3.4;
const ROOMY_EM = 3.9;

const RANKS = { main: 0, usual: 1, rare: 2 };
const rankOf = ({ priority = 'usual' }: Action): number => RANKS[priority];

/** The actions that stay in a row of so many places, one of which the menu takes if it is needed. */
export function inRow(actions: readonly Action[], places: number): Action[] {
  if (actions.length <= places) return [...actions];
  const kept = [...actions]
    .sort((a, b) => rankOf(a) - rankOf(b))
    .filter(({ priority }, index) => priority === 'main' || index < places - 1);
  return actions.filter((action) => kept.includes(action));
}

/** One row of icons, and a menu for those that do not fit. */
export function Toolbar({ actions, moreLabel }: ToolbarProps): ReactElement {
  const toolbar = useRef<HTMLDivElement>(null);
  const [places, setPlaces] = useState({ all: Infinity, named: 6 });
  useResize(
    toolbar,
    useCallback((element) => {
      const ems = element.clientWidth / parseFloat(getComputedStyle(element).fontSize);
      // A finger gets no tooltip, so there the names stay and the menu takes more.
      const isTouch = matchMedia('(pointer: coarse)').matches;
      const all = Math.floor(ems / (isTouch ? NAMED_EM : ICON_EM));
      setPlaces({ all, named: isTouch ? Infinity : Math.floor(ems / ROOMY_EM) });
    }, []),
  );
  const row = inRow(actions, places.all);
  const rest = actions.filter((action) => !row.includes(action));

  return (
    <div
      ref={toolbar}
      className="lights-toolbar"
      data-tight={actions.length > places.named || undefined}
    >
      {row.map((action) => (
        <ActionButton key={action.name} action={action} />
      ))}
      {rest.length > 0 && <Menu label={moreLabel} actions={rest} />}
    </div>
  );
}
