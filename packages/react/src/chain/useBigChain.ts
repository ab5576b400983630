import { checkSize } from '@lights/core';
import { play, type ChainGame, type XmlGame } from '@lights/core/chain';
import { useState } from 'react';
import { MAX_CELLS_ON_SCREEN } from '../board/Board';
import { equal } from '../game/equal';
import { useHandle } from '../game/useHandle';
import { useChainPlay, type ChainPlay, type UseBigChainProps } from './useChainPlay';

export type { UseBigChainProps };

export interface ChainController extends ChainPlay {
  /** The game, its selection and the game before the last removal: what `toXml` takes. */
  readonly snapshot: () => XmlGame;
  /** Loads what `fromXml` gives. A board too large to show throws, and the game stays. */
  readonly open: (file: XmlGame) => void;
}

/** What the history that begins at `start` does not hold of the file that it came from. */
interface Opened extends Omit<XmlGame, 'game'> {
  readonly start: ChainGame;
}

/** Big Chain with no interface: state, history, selection, hints, the score to beat and files. */
export function useBigChain(props: UseBigChainProps = {}): ChainController {
  const controller = useChainPlay(props);
  const { game, start, moves, last } = controller;
  const [opened, setOpened] = useState<Opened>();
  const file = opened?.start === start ? opened : undefined;
  const selected = (last?.cause === 'load' ? file?.selected : undefined) ?? controller.selected;
  const earlier = moves.length ? undefined : file?.before;

  function open({ game, selected, before, move }: XmlGame): void {
    checkSize(game.rows, game.cols, MAX_CELLS_ON_SCREEN);
    // A history holds only what the rules lead to, and a file may have other scores, ids or dots.
    if (before && move !== undefined && equal(play(before, move), game)) {
      controller.load(before, [move]);
      setOpened({ start: before, selected });
    } else {
      controller.load(game);
      setOpened({ start: game, selected, before, move });
    }
  }

  return useHandle(props, {
    ...controller,
    ...(earlier && {
      canUndo: true,
      undo() {
        open({ game: earlier, selected: file?.move });
        controller.markHelped();
      },
    }),
    selected,
    select(cell) {
      controller.select(cell);
      setOpened((old) => old && { ...old, selected: undefined });
    },
    snapshot: () => ({
      game,
      selected,
      before: moves.length ? moves.slice(0, -1).reduce(play, start) : earlier,
      move: moves.at(-1) ?? file?.move,
    }),
    open,
  });
}
