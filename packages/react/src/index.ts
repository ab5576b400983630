'use client';

export { Board, type BoardProps } from './board/Board';
export type { CellProps, Draw, GridProps, Mark } from './board/types';
export type { BoardGetters, ElementProps } from './board/useGetters';
export type { Daily, DailyConfig, DailyOptions, DailyProps, DayResult } from './daily/types';
export { useDaily } from './daily/useDaily';
export type { Cue } from './feel/cues';
export { SoundContext, type SoundProps } from './feel/useSound';
export { hintAction } from './frame/actions';
export { Root, type RootProps } from './frame/Root';
export type { Action, FramePart, Stat } from './frame/types';
export { defineGame, type DefinedGame } from './game/defineGame';
export type { BareBoardProps, Definition, View, ViewContext } from './game/definition';
export { plainGrid } from './game/plainGrid';
export type { CodeProps, GameHandle, GameProps } from './game/types';
export { useSession } from './game/useSession';
export type { Choice, Message } from './labels/message';
export { phrase, type Labels, type Locale, type Phrase } from './labels/phrase';
export {
  useAnswer,
  type Answering,
  type Ask,
  type Searched,
  type TaskOptions,
} from './solving/useAnswer';
export { THEMES, type ThemeName, type ThemeProps, type ThemeTokens } from './theme/tokens';
export type { Controller, HintContext, Work } from '@lights/core/internal';
export type { Cause, Change, Result, Session, Snapshot } from '@lights/core/session';

export * from './toggle';
export * from './mines';
export * from './chain';
export * from './dice';
export * from './craps';
export * from './tiles';
