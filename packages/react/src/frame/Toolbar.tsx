import { useCallback, useRef, useState, type ReactElement } from 'react';
import { ActionButton } from './ActionButton';
import { Menu } from './Menu';
import type { Action } from './types';
import { useResize } from '../base/useResize';

interface ToolbarProps {
  readonly actions: readonly Action[];
  readonly moreLabel: string;
}

/** The width of a button, in ems: an icon alone, and on average with its name. */
const ICON_EM = 2.25;
const NAMED_EM = 3.4;
const LETTER_EM = 0.44;
/** Until it is measured, the toolbar is taken to be as wide as in a game of the usual size. */
const USUAL_EM = 24;

const RANKS = { main: 0, usual: 1, rare: 2, menu: 3 };
const rankOf = ({ priority = 'usual' }: Action): number => RANKS[priority];

const widthWithNames = (actions: readonly Action[]): number =>
  actions.reduce((sum, { label }) => sum + Math.max(ICON_EM, label.length * LETTER_EM + 0.6), 0);

/** The actions that stay in a row of so many places, one of which the menu takes if it is needed. */
function inRow(actions: readonly Action[], places: number): Action[] {
  const candidates = actions.filter(({ priority }) => priority !== 'menu');
  if (candidates.length === actions.length && actions.length <= places) return candidates;
  const kept = candidates
    .sort((a, b) => rankOf(a) - rankOf(b))
    .filter(({ priority }, index) => priority === 'main' || index < places - 1);
  return actions.filter((action) => kept.includes(action));
}

/** One row of icons, and a menu for those that do not fit. */
export function Toolbar({ actions, moreLabel }: ToolbarProps): ReactElement {
  const toolbar = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState({ places: Infinity, forNames: USUAL_EM });
  useResize(
    toolbar,
    useCallback((element) => {
      const ems = element.clientWidth / parseFloat(getComputedStyle(element).fontSize);
      // A finger gets no tooltip, so there the names stay and the menu takes more.
      const isTouch = matchMedia('(pointer: coarse)').matches;
      const places = Math.floor(ems / (isTouch ? NAMED_EM : ICON_EM));
      setRoom({ places, forNames: isTouch ? Infinity : ems });
    }, []),
  );
  const row = inRow(actions, room.places);
  const rest = actions.filter((action) => !row.includes(action));

  return (
    <div
      ref={toolbar}
      className="lights-toolbar"
      data-tight={widthWithNames(row) + (rest.length && NAMED_EM) > room.forNames || undefined}
    >
      {row.map((action) => (
        <ActionButton key={action.name} action={action} />
      ))}
      {rest.length > 0 && <Menu label={moreLabel} actions={rest} />}
    </div>
  );
}
