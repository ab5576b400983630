import { chainAt, chainScore, colorName, type ChainGame } from '@lights/core/chain';
import { useCallback, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { Board } from '../board/Board';
import { positionOf } from '../board/position';
import type { Draw, Mark } from '../board/Row';
import type { GridProps } from '../game/definition';
import { useStable } from '../base/useStable';
import { Falling } from './Falling';
import type { ChainLabelSet } from './labels';

export interface GridOwnProps {
  /** A cell of the selected chain. */
  readonly selected?: number | undefined;
  /** Hears of the first click on a chain, and with no cell when the selection ends. */
  readonly onSelect?: ((cell?: number) => void) | undefined;
  /** A cell of the chain to mark as the next one. */
  readonly hint?: number | undefined;
  /** Draws each dot. Keep it the same between renders on a large board. */
  readonly renderCell?:
    ((cell: { readonly index: number; readonly state: number }) => ReactNode) | undefined;
}

export function chainOf(game: ChainGame, cell: number | undefined): number[] {
  return game.cells[cell as number] ? chainAt(game, cell as number) : [];
}

export function Grid({
  game,
  onPlay,
  selected,
  onSelect,
  hint,
  renderCell,
  labels,
  blank,
}: GridProps<ChainGame, number, ChainLabelSet> & GridOwnProps): ReactElement {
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
      const own = state > 0 && renderCell?.({ index, state });
      return {
        'data-state': state,
        'data-custom': !!own || undefined,
        'aria-label': nameCell(
          positionOf(position, cols, index),
          state,
          nameColor(state, colorName({ names }, state)),
        ),
        // The shapes run out after the usual colours, and numbers take over.
        children: state > 0 && (own ? <div>{own}</div> : <i>{state > 8 && <b>{state}</b>}</i>),
      };
    },
    [blank, renderCell, nameCell, nameColor, position, cols, names],
  );

  function* marks(pointed: number | undefined): Generator<[number, Mark]> {
    for (const cell of chainOf(game, pointed)) yield [cell, { 'data-preview': true }];
    for (const cell of chainOf(game, hint)) yield [cell, { 'data-hint': true }];
    for (const cell of chain) yield [cell, { 'aria-selected': true }];
    if (chain.length) yield [chain[0], { 'data-points': chainScore(game.scoring, chain.length) }];
  }

  return (
    <Falling game={game}>
      <Board
        rows={rows}
        cols={cols}
        cells={game.cells}
        motion="none"
        draw={draw}
        marks={marks}
        aria-label={labels.board}
        aria-multiselectable
        onKeyDown={({ key }) => key === 'Escape' && select()}
        onActivate={
          onPlay &&
          ((cell, { nativeEvent }) => {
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
              onPlay(cell);
            }
          })
        }
      />
    </Falling>
  );
}
