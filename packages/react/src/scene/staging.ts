// All that a scene needs, which loads only where a game has one.
import type { Puzzle, Size } from '@lights/core';
import type { LabelSource } from '../labels/phrase';
import { checkScene } from './check';
import type { Scene } from './types';
import { wordsIn, type SceneWords } from './words';

export { Stage } from './Stage';

interface Surroundings {
  readonly labels: SceneWords & { readonly source: LabelSource };
  readonly props: { readonly remarks?: unknown };
  readonly shows: (part: string) => boolean;
}

const GOAL_LABELS = ['goal', 'turnGoal', 'slideGoal'];

/** What the frame says and offers round a scene. Throws for one that cannot show the game. */
export function contextIn<Context extends Surroundings>(
  scene: Scene,
  game: Puzzle,
  context: Context,
): Context {
  const { labels, props, shows } = context;
  checkScene(scene, game);
  const isPictured = scene.cells.every((cell) => !cell || cell.images?.some(Boolean));
  const hasOwnGoal = scene.goal || GOAL_LABELS.some((name) => name in (labels.source.labels ?? {}));
  // Pictures take no colours, and have none of the marks that the usual words for a goal speak of.
  const needless = isPictured
    ? ['appearance', !hasOwnGoal && typeof game.goal !== 'string' && 'goal']
    : [];
  // A remark would take the place of the scene's own goal.
  if (scene.goal && !props.remarks) needless.push('remarks');
  return {
    ...context,
    labels: wordsIn(scene, labels),
    shows: (part: string) => shows(part) && !needless.includes(part),
  };
}

/** The board that takes as much room, from which the game's width follows. */
export function sizeOf({ width, height }: Scene): Size {
  return { rows: 1, cols: Math.min(22, (14 * width) / height) };
}
