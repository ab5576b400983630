import { chainAt, chainScore, colorName, type ChainGame } from '@lights/core/chain';
import { useCallback, useRef, useState } from 'react';
import { positionOf } from '../board/position';
import type { Draw, GridProps, GridSpec, Mark } from '../board/types';
import { useStable } from '../base/useStable';
import type { ChainLabelSet } from './labels';

export interface MarkProps {
  /** A cell of the selected chain. */
  readonly selected?: number | undefined;
  /** Hears of the first click on a chain, and with no cell when the selection ends. */
  readonly onSelect?: ((cell?: number) => void) | undefined;
  /** A cell of the chain to mark as the next one. */
  readonly hint?: number | undefined;
}

export function chainOf(game: ChainGame, cell: number | undefined): number[] {
  return game.cells[cell as number] ? chainAt(game, cell as number) : [];
}

/** What the dots are called, how they are marked, and how a chain is selected and removed. */
export function useChainGrid({
  game,
  onPlay,
  selected,
  onSelect,
  hint,
  labels,
  blank,
}: GridProps<ChainGame, number, ChainLabelSet> & MarkProps): GridSpec<number> {
  const [own, setOwn] = useState<{ game: ChainGame; cell: number | undefined }>();
  if (own && own.game !== game) setOwn(undefined);
  const select = onSelect ?? ((cell?: number) => setOwn({ game, cell }));
  const { cell: nameCell, colorName: nameColor, position } = labels;
  const { rows, cols } = game;
  const names = useStable(game.names);
  const chain = chainOf(game, own ? own.cell : selected);
  const burstBeganWithRemoval = useRef(false);

  const draw = useCallback<Draw<number>>(
    (state, index) => {
      if (blank) state = 0;
      return {
        'data-state': state,
        'aria-label': nameCell(
          positionOf(position, cols, index),
          state,
          nameColor(state, colorName({ names }, state)),
        ),
      };
    },
    [blank, nameCell, nameColor, position, cols, names],
  );

  function* marks(pointed: number | undefined): Generator<[number, Mark]> {
    for (const cell of chainOf(game, pointed)) yield [cell, { 'data-preview': true }];
    for (const cell of chainOf(game, hint)) yield [cell, { 'data-hint': true }];
    for (const cell of chain) yield [cell, { 'aria-selected': true }];
    if (chain.length) yield [chain[0], { 'data-points': chainScore(game.scoring, chain.length) }];
  }

  const activate: GridSpec<number>['onActivate'] = (cell, { nativeEvent }) => {
    // `detail` counts quick clicks. They all act, but for the last of a triple click on a
    // selected chain, which would also take the chain that falls there.
    const isSelected = chain.includes(cell);
    const isStray = nativeEvent.detail === 3 && burstBeganWithRemoval.current;
    if (nativeEvent.detail !== 2) {
      burstBeganWithRemoval.current = nativeEvent.detail === 1 && isSelected;
    }
    if (!isSelected) select(chainOf(game, cell)[0]);
    else if (!isStray) {
      // Left selected, the chain that falls here would go with the next tap.
      select();
      onPlay?.(cell);
    }
  };

  return {
    rows,
    cols,
    cells: game.cells,
    draw,
    marks,
    'aria-label': labels.board,
    'aria-multiselectable': true,
    onKeyDown: ({ key }) => key === 'Escape' && select(),
    onActivate: onPlay && activate,
  };
}
