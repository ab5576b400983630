export type { Look } from './Appearance';
export type { Remarks } from './remarks';
export type { Scene, SceneBox, SceneCell, SceneSwitch } from '../scene/types';
export type { Face as ToggleFace } from './shape';
export { repairToggle, solveToggle } from './solver';
export * from './ToggleBoard';
export * from './TogglePuzzle';
export * from './useToggleBoard';
export {
  useTogglePuzzle,
  type ToggleController,
  type UseTogglePuzzleProps,
} from './useTogglePuzzle';
