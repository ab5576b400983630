import { useCallback, useEffect, useRef, useState, type ReactElement } from 'react';
import { ActionButton } from './ActionButton';
import { Menu } from './Menu';
import type { Action } from './types';
import { useResize } from '../base/useResize';

interface ToolbarProps {
  readonly actions: readonly Action[];
  readonly moreLabel: string;
}

interface Room {
  readonly ems: number;
  readonly places: number;
  /** A finger gets no tooltip, so on a phone the names stay and the menu takes more. */
  readonly isPhone: boolean;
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
  actions.reduce((sum, { label, otherLabel = '' }) => {
    const letters = Math.max(label.length, otherLabel.length);
    return sum + Math.max(ICON_EM, letters * LETTER_EM + 0.6);
  }, 0);

/** The actions that stay in a row of so many places, one of which the menu takes if it is needed. */
function inRow(actions: readonly Action[], { places, isPhone }: Room): Action[] {
  const candidates = actions.filter(
    (action) => rankOf(action) < (isPhone ? RANKS.rare : RANKS.menu),
  );
  if (candidates.length === actions.length && actions.length <= places) return candidates;
  const kept = candidates
    .sort((a, b) => rankOf(a) - rankOf(b))
    .filter(({ priority }, index) => priority === 'main' || index < places - 1);
  return actions.filter((action) => kept.includes(action));
}

/** A row less its `count` least needed actions. */
function shortened(row: readonly Action[], count: number): Action[] {
  const kept = [...row].sort((a, b) => rankOf(a) - rankOf(b)).slice(0, row.length - count);
  return row.filter((action) => kept.includes(action));
}

const cutsName = (toolbar: HTMLElement): boolean =>
  [...toolbar.querySelectorAll(':scope > button > span')].some(
    (name) => name.scrollWidth > name.clientWidth,
  );

/** One row of icons, and a menu for those that do not fit. */
export function Toolbar({ actions, moreLabel }: ToolbarProps): ReactElement {
  const toolbar = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Room>({ ems: USUAL_EM, places: Infinity, isPhone: false });
  useResize(
    toolbar,
    useCallback((element) => {
      const ems = element.clientWidth / parseFloat(getComputedStyle(element).fontSize);
      const isPhone = matchMedia('(pointer: coarse), (max-width: 25em)').matches;
      setRoom({ ems, places: Math.floor(ems / (isPhone ? NAMED_EM : ICON_EM)), isPhone });
    }, []),
  );
  const planned = inRow(actions, room);
  // Names are as long as their language and font make them. The menu takes more until all are whole.
  const plan = `${room.ems} ${planned.map(({ label, otherLabel }) => [label, otherLabel].sort())}`;
  const [spill, setSpill] = useState({ plan, count: 0 });
  const count = spill.plan === plan ? spill.count : 0;
  const row = shortened(planned, count);
  const canSpill = room.isPhone && row.length > 1;
  useEffect(() => {
    if (canSpill && toolbar.current && cutsName(toolbar.current)) {
      setSpill({ plan, count: count + 1 });
    }
  }, [canSpill, plan, count]);
  const rest = actions.filter((action) => !row.includes(action));

  return (
    <div
      ref={toolbar}
      className="lights-toolbar"
      data-tight={
        (!room.isPhone && widthWithNames(row) + (rest.length && NAMED_EM) > room.ems) || undefined
      }
    >
      {row.map((action) => (
        <ActionButton key={action.name} action={action} />
      ))}
      {rest.length > 0 && <Menu label={moreLabel} actions={rest} />}
    </div>
  );
}
