'use client';

export { Board, cellOf, MAX_CELLS_ON_SCREEN, type BoardProps } from './board/Board';
export type { CellProps, Draw, Mark } from './board/Row';
export { Root, type RootProps } from './frame/Root';
export type { Cause, Change, Controller, GameHandle, GameProps, Result } from './game/types';
export { useAnswer, type TaskOptions } from './solving/useAnswer';
export { readImage } from './theme/readImage';
export { THEMES, type ThemeName, type ThemeProps, type ThemeTokens } from './theme/tokens';

export type { ToggleLabels } from './toggle/labels';
export type { Remarks } from './toggle/remarks';
export { solveToggle } from './toggle/solver';
export { ToggleBoard, type ToggleBoardProps } from './toggle/ToggleBoard';
export { TogglePuzzle, type Look, type TogglePuzzleProps } from './toggle/TogglePuzzle';
export {
  useTogglePuzzle,
  type ToggleController,
  type UseTogglePuzzleProps,
} from './toggle/useTogglePuzzle';

export type { MinesCellState } from './mines/faces';
export type { MinesLabels } from './mines/labels';
export {
  MinesBoard,
  MinesBoard as MinesweeperBoard,
  type MinesBoardProps,
} from './mines/MinesBoard';
export { Minesweeper, type MinesweeperProps } from './mines/Minesweeper';
export { explainMines, solveMines } from './mines/solver';
export {
  useMinesweeper,
  type MinesController,
  type UseMinesweeperProps,
} from './mines/useMinesweeper';

export { BigChain, type BigChainProps } from './chain/BigChain';
export { BigChainView, type BigChainViewProps } from './chain/BigChainView';
export { ChainBoard, type ChainBoardProps } from './chain/ChainBoard';
export type { ChainLabels } from './chain/labels';
export { solveChain } from './chain/solver';
export { useBigChain, type ChainController, type UseBigChainProps } from './chain/useBigChain';

export { Dice, type DiceProps } from './dice/Dice';
export { DiceBoard, type DiceBoardProps } from './dice/DiceBoard';
export type { DiceLabels } from './dice/labels';
export { useDice, type DiceController, type UseDiceProps } from './dice/useDice';

export { Craps, type CrapsProps } from './craps/Craps';
export { CrapsBoard, type CrapsBoardProps } from './craps/CrapsBoard';
export type { CrapsLabels } from './craps/labels';
export { useCraps, type CrapsController, type UseCrapsProps } from './craps/useCraps';

export type { TilesLabels } from './tiles/labels';
export { NumberTiles, type NumberTilesProps } from './tiles/NumberTiles';
export { TilesBoard, type TilesBoardProps } from './tiles/TilesBoard';
export {
  useNumberTiles,
  type TilesController,
  type UseNumberTilesProps,
} from './tiles/useNumberTiles';
