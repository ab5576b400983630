import { useEffect, useMemo, useState } from 'react';
import * as v from 'valibot';
import { useLocation, useParams } from 'wouter';
import { checkFitsScreen, checkLength } from '../link/links';
import { openSetting, useStore, type Setting } from '../storage/shelf';
import { attempt, type Attempt } from '../ui/attempt';

const MAX_UNDO = 100;

/** How one kind of board stands in a route, and where the last one edited is kept. */
export interface Workbench<Board> {
  readonly route: string;
  readonly draft: Setting<string>;
  readonly write: (board: Board) => string;
  readonly read: (code: string) => Board;
  readonly example: () => Board;
  /** For a board that is made in steps, which Back and Forward go through. */
  readonly steps?: {
    readonly of: (board: Board) => unknown;
    /** The board, at the step of another. */
    readonly moved: (board: Board, to: Board) => Board;
  };
}

/** What the browser's history holds of each step: which visit it belongs to, and its last edit. */
const Entry = v.object({ visit: v.number(), editedAt: v.number(), code: v.string() });
type Entry = v.InferOutput<typeof Entry>;

const entryOf = (state: unknown): Entry | undefined => (v.is(Entry, state) ? state : undefined);

export const openDraft = (name: string): Setting<string> => openSetting(name, v.string(), '');

export interface Editing<Board> {
  readonly board: Attempt<Board>;
  /** Throws if the board is too large, and then changes nothing. */
  readonly set: (board: Board) => void;
  /** The same, for a change that is no step to undo. */
  readonly amend: (board: Board) => void;
  readonly undo?: () => void;
}

/** The board lives in the address, so it has a link, survives a reload and is this tab's own. */
export function useBoardInRoute<Board extends object>(bench: Workbench<Board>): Editing<Board> {
  const [, navigate] = useLocation();
  const linked = useParams().code;
  const draft = useStore(bench.draft.value);
  const code = linked ?? draft;
  const [earlier, setEarlier] = useState<readonly string[]>([]);

  const board = useMemo(() => {
    const found = attempt(() => checkFitsScreen(bench.read(checkLength(code))));
    return found.value || linked ? found : { value: bench.example() };
  }, [bench, code, linked]);

  function enter(next: string, replace: boolean): void {
    const editedAt = Date.now();
    const state: Entry = { visit: entryOf(history.state)?.visit ?? editedAt, editedAt, code: next };
    navigate(`${bench.route}/${next}`, { replace, state });
    bench.draft.set(next);
  }

  function show(next: string): void {
    const { steps } = bench;
    const shown = board.value;
    const isStep = !!steps && !!shown && steps.of(shown) !== steps.of(bench.read(next));
    // The page may have opened on a draft, which the address does not hold yet.
    if (isStep && !entryOf(history.state)) enter(bench.write(shown), true);
    enter(next, !isStep);
  }

  // The address of an earlier step holds the board as it was then. Only its step is wanted.
  useEffect(() => {
    const { steps } = bench;
    const shown = board.value;
    const left = entryOf(history.state);
    if (!steps || !shown || !left) return;
    const carryOver = ({ state }: PopStateEvent): void => {
      const reached = entryOf(state);
      if (reached?.visit !== left.visit || reached.editedAt > left.editedAt) return;
      enter(bench.write(steps.moved(shown, bench.read(reached.code))), true);
    };
    addEventListener('popstate', carryOver);
    return () => removeEventListener('popstate', carryOver);
  });

  const amend = (next: Board): void => show(checkLength(bench.write(checkFitsScreen(next))));

  return {
    board,
    amend,
    set(next) {
      amend(next);
      if (board.value) setEarlier([bench.write(board.value), ...earlier.slice(0, MAX_UNDO)]);
    },
    undo: earlier.length
      ? () => {
          show(earlier[0]);
          setEarlier(earlier.slice(1));
        }
      : undefined,
  };
}
