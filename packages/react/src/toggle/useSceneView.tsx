import { stagingAtHand } from '#host';
import type { Puzzle } from '@lights/core';
import { loadPart, partOf } from '../base/part';
import { LoadFailed } from '../frame/Later';
import type { View, ViewContext } from '../game/definition';
import { useAnswer } from '../solving/useAnswer';
import type { GridOwnProps } from './Grid';
import type { ToggleLabelSet } from './labels';
import { SceneGrid } from './SceneGrid';
import type { ToggleController } from './useTogglePuzzle';
import { useView, type ViewProps } from './useView';

const load = (): Promise<typeof import('../scene/staging')> => import('../scene/staging');

export const staging = partOf(load, stagingAtHand);

const NoGrid = (): null => null;

/** The usual view or, once its code has come, a scene's. The game goes on through a change of scene. */
export function useSceneView(
  controller: ToggleController,
  context: ViewContext<ViewProps, ToggleLabelSet>,
): View<Puzzle, GridOwnProps> {
  const { scene } = context.props;
  const { module } = staging;
  const { error, retry } = useAnswer(scene && !module && load, loadPart);
  const staged = scene && module ? module.contextIn(scene, controller.game, context) : context;
  const view = useView(controller, staged);
  if (!scene) return view;
  return {
    ...view,
    Grid: module ? SceneGrid : NoGrid,
    size: module?.sizeOf(scene),
    board: { ...view.board, ...{ scene, words: staged.labels, Stage: module?.Stage } },
    panel: error ? <LoadFailed labels={context.labels} retry={retry} /> : view.panel,
  };
}
