'use client';

export { ignoreSecondPress } from './base/ignoreSecondPress';
export { Board, cellOf, MAX_CELLS_ON_SCREEN, type BoardProps } from './board/Board';
export type { CellProps, Draw, Mark } from './board/Row';
export type { Cue } from './feel/cues';
export { SoundContext, type SoundProps } from './feel/useSound';
export { hintAction } from './frame/actions';
export { Root, type RootProps } from './frame/Root';
export type { Action, FramePart, Stat } from './frame/types';
export { defineGame, type DefinedGame } from './game/defineGame';
export type { Definition, GridProps, View, ViewContext } from './game/definition';
export { plainGrid } from './game/plainGrid';
export type { Controller, GameHandle, GameProps, HintContext } from './game/types';
export { useSession } from './game/useSession';
export { decimal, type Choice, type Message } from './labels/message';
export { phrase, type Labels, type Locale, type Phrase } from './labels/phrase';
export { loadPart } from './solving/loadPart';
export { useAnswer, type Searched, type TaskOptions } from './solving/useAnswer';
export { readImage } from './theme/readImage';
export { THEMES, type ThemeName, type ThemeProps, type ThemeTokens } from './theme/tokens';
export type { Cause, Change, Result, Session, Snapshot } from '@lights/core/session';

export * from './toggle';
export type { Look } from './toggle/Appearance';
export type { Remarks } from './toggle/remarks';
export { repairToggle, solveToggle } from './toggle/solver';

export * from './mines';
export { MinesBoard as MinesweeperBoard } from './mines';
export { toPercent, type MinesCellState } from './mines/faces';
export { explainMines, solveMines } from './mines/solver';

export * from './chain';
export { solveChain } from './chain/solver';

export * from './dice';
export * from './craps';
export * from './tiles';
