import { checkSize } from '@lights/core';
import { play, type ChainGame, type ChainOptions, type XmlGame } from '@lights/core/chain';
import { useCallback, useState } from 'react';
import { MAX_CELLS_ON_SCREEN } from '../board/limit';
import { equal, type Controller } from '@lights/core/internal';
import { useLatest } from '../base/useLatest';

type Common = Controller<ChainGame, number, ChainOptions, unknown>;

export interface Files extends Pick<Common, 'undo' | 'canUndo'> {
  /** Gives the game, its selection and the game before the last removal, for `toXml`. */
  readonly snapshot: () => XmlGame;
  /**
   * Loads what `fromXml` gives, or just `{ game }`. It shows the file's selection, and Undo goes
   * back to its `before`. A board too large to show throws, and the game in play stays.
   *
   * Where one move leads from `before` to the very game, score and ids included, it is an ordinary
   * move in the history. Otherwise the history cannot hold it, and that undo is a `load`: it cannot
   * be redone, and neither `storageKey` nor `controllerRef` knows of it.
   */
  readonly open: (file: XmlGame) => void;
}

/** What the history that begins at `start` does not hold of the file that it came from. */
interface Opened extends Omit<XmlGame, 'game'> {
  readonly start: ChainGame;
}

/** `selectionOf` settles what is selected, given what a file that was just opened selects. */
export function useFiles(
  controller: Common,
  selectionOf: (inFile: number | undefined) => number | undefined,
): Files & { readonly selected: number | undefined } {
  const { game, start, moveCount, last, load, undo, markHelped } = controller;
  const [opened, setOpened] = useState<Opened>();
  const file = opened?.start === start ? opened : undefined;
  const selected = selectionOf(last?.cause === 'load' ? file?.selected : undefined);
  const earlier = moveCount ? undefined : file?.before;
  const latest = useLatest({ earlier, move: file?.move });

  const open = useCallback(
    ({ game, selected, before, move }: XmlGame): void => {
      checkSize(game.rows, game.cols, MAX_CELLS_ON_SCREEN);
      // A history holds only what the rules lead to, and a file may have other scores, ids or dots.
      if (before && move !== undefined && equal(play(before, move), game)) {
        load(before, [move]);
        setOpened({ start: before, selected });
      } else {
        load(game);
        setOpened({ start: game, selected, before, move });
      }
    },
    [load],
  );

  return {
    selected,
    open,
    canUndo: controller.canUndo || !!earlier,
    undo: useCallback(() => {
      const { earlier, move } = latest();
      if (!earlier) return undo();
      open({ game: earlier, selected: move });
      markHelped();
    }, [latest, undo, open, markHelped]),
    snapshot: () => ({
      game,
      selected,
      before: moveCount ? controller.moves.slice(0, -1).reduce(play, start) : earlier,
      move: controller.moves.at(-1) ?? file?.move,
    }),
  };
}
