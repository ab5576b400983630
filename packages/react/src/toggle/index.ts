export type { Look } from './Appearance';
export type { Face as ToggleFace } from './names';
export type { Remarks } from './remarks';
export { repairToggle, solveToggle } from './solver';
export * from './ToggleBoard';
export * from './TogglePuzzle';
export * from './useToggleBoard';
export {
  useTogglePuzzle,
  type ToggleController,
  type UseTogglePuzzleProps,
} from './useTogglePuzzle';
