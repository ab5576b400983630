import type { Puzzle } from '@lights/core';
import type { ReactElement } from 'react';
import type { GridProps } from '../board/types';
import type { Stage } from '../scene/Stage';
import type { Scene } from '../scene/types';
import type { GridOwnProps } from './Grid';
import type { ToggleLabelSet } from './labels';
import { arrowProps, type ToggleWords } from './names';
import { faceOf } from './shape';
import { Switches } from './Switches';
import { useLook } from './useLook';
import { useToggleGrid } from './useToggleGrid';

interface SceneGridProps extends GridProps<Puzzle, number, ToggleLabelSet>, GridOwnProps {
  readonly scene: Scene;
  /** The labels with the scene's own names. */
  readonly words: ToggleWords;
  readonly Stage: typeof Stage;
}

/** The usual grid's behaviour and faces, handed to what draws a scene. */
export function SceneGrid({ scene, words: labels, Stage, ...rest }: SceneGridProps): ReactElement {
  const props = { ...rest, labels };
  const { game, blank, renderCell, preview = true } = props;
  const grid = useToggleGrid(props);
  const { spec, shape, names, switchProps } = grid;
  return (
    <>
      <Stage
        {...{ scene, game, blank, labels, spec, switchProps }}
        withFace={useLook(props, grid)}
        faceOf={(cell) => (renderCell ? undefined : faceOf(shape, cell))}
        arrowProps={shape.hasArrows ? (cell, side) => arrowProps(names, cell, side) : undefined}
      />
      {game.buttons && !scene.switches && (
        <Switches game={game} label={labels.switches} propsOf={switchProps} showsWires={preview} />
      )}
    </>
  );
}
