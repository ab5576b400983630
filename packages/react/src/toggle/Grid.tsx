import type { Puzzle } from '@lights/core';
import type { ReactElement } from 'react';
import { Board } from '../board/Board';
import type { GridProps } from '../board/types';
import type { ToggleLabelSet } from './labels';
import { drawnSize, isHex } from './layout';
import { isPlaced } from './names';
import { mostStates } from './states';
import { Switches } from './Switches';
import { useLook, type LookProps } from './useLook';
import { useToggleGrid, type MarkProps } from './useToggleGrid';

export interface GridOwnProps extends LookProps, MarkProps {}

export function Grid(
  props: GridProps<Puzzle, number, ToggleLabelSet> & GridOwnProps,
): ReactElement {
  const { game, labels, renderCell, face = 'lamp', preview = true } = props;
  const { buttons, positions } = game;
  const [spec, switchProps] = useToggleGrid(props);
  const placed = isPlaced(game);
  const isLamp = face === 'lamp';

  return (
    <>
      <Board
        {...spec}
        draw={useLook(props, spec.draw)}
        extent={placed ? drawnSize(game) : undefined}
        data-hex={isHex(game) || undefined}
        data-net={positions === 'cube' || undefined}
        data-placed={placed ? (positions === 'ring' ? 'ring' : 'free') : undefined}
        data-round={placed || (!isLamp && !isHex(game)) || undefined}
        data-turning={renderCell || isLamp ? undefined : face}
        data-face={renderCell || !isLamp ? undefined : mostStates(game) > 2 ? 'number' : 'lamp'}
      />
      {buttons && (
        <Switches game={game} label={labels.switches} propsOf={switchProps} showsWires={preview} />
      )}
    </>
  );
}
