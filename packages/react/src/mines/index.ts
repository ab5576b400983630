export * from './MinesBoard';
export * from './Minesweeper';
export * from './useMinesBoard';
export { useMinesweeper, type MinesController, type UseMinesweeperProps } from './useMinesweeper';
export { MinesBoard as MinesweeperBoard } from './MinesBoard';
export { toPercent, type MinesCellState } from './faces';
export { explainMines, solveMines } from './solver';
