import { useMemo, useState } from 'react';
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
}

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

  function show(next: string): void {
    navigate(`${bench.route}/${next}`, { replace: true });
    bench.draft.set(next);
  }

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
