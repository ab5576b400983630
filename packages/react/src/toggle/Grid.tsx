import type { Puzzle } from '@lights/core';
import { isMechanism } from '@lights/core/internal';
import type { ReactElement } from 'react';
import { Board } from '../board/Board';
import type { GridProps } from '../board/types';
import type { ToggleLabelSet } from './labels';
import { drawnSize } from './layout';
import { isHex, isPlaced, isStack } from './shape';
import { mostStates } from './states';
import { Switches } from './Switches';
import { useLook, type LookProps } from './useLook';
import { useToggleGrid, type BehaviourProps } from './useToggleGrid';

export interface GridOwnProps extends LookProps, BehaviourProps {}

export function Grid(
  props: GridProps<Puzzle, number, ToggleLabelSet> & GridOwnProps,
): ReactElement {
  const { game, labels, onPlay, onRefuse, renderCell, face = 'lamp', preview = true } = props;
  const { buttons, positions } = game;
  const grid = useToggleGrid(props);
  const stacked = isStack(game);
  const placed = isPlaced(game);
  const isLamp = face === 'lamp';

  return (
    <>
      <Board
        {...grid.spec}
        draw={useLook(props, grid)}
        carried={grid.carried}
        extent={placed || stacked ? drawnSize(game) : undefined}
        data-hex={isHex(game) || undefined}
        data-net={positions === 'cube' || undefined}
        data-placed={placed ? (positions === 'ring' ? 'ring' : 'free') : undefined}
        data-stack={stacked || undefined}
        data-arrows={grid.shape.hasArrows || undefined}
        data-round={placed || (!isLamp && !isHex(game) && !stacked) || undefined}
        data-turning={renderCell || isLamp ? undefined : face}
        data-face={renderCell || !isLamp ? undefined : mostStates(game) > 2 ? 'number' : 'lamp'}
      />
      {buttons && (
        <Switches
          game={game}
          label={labels.switches}
          propsOf={grid.switchProps}
          showsWires={preview}
        />
      )}
      {!onRefuse && onPlay && isMechanism(game) && (
        <div className="lights-refusal" role="status">
          {grid.refusal}
        </div>
      )}
    </>
  );
}
