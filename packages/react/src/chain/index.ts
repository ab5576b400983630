import { rules, type ChainGame, type ChainOptions } from '@lights/core/chain';
import { defineGame, type Rooted } from '../game/defineGame';
import type { AllLabels, BareBoardProps, ChromeProps } from '../game/definition';
import type { GameProps } from '../game/types';
import type { Labels } from '../labels/phrase';
import { Grid, type GridOwnProps } from './Grid';
import { chainLabels, type ChainLabelSet } from './labels';
import { findHint } from './lines';
import { useExtras, type ChainController } from './useExtras';
import { useView, type ViewProps } from './useView';

type Part = 'score' | 'best' | 'hint' | 'replay' | 'goal';
type Chrome = ChromeProps<ChainLabelSet, ViewProps, Part>;

export type { ChainController };
/** The strings of {@link BigChain} that `labels` replaces. @interface */
export type ChainLabels = Labels<AllLabels<ChainLabelSet>>;
/** What {@link useBigChain} takes. @interface */
export type UseBigChainProps = ChainOptions & GameProps<ChainGame, number, ChainOptions>;
/** What {@link ChainBoard} takes, beside the attributes of a `div`. @interface */
export type ChainBoardProps = BareBoardProps<ChainGame, number, ChainLabelSet, GridOwnProps>;
/** What {@link BigChainView} takes, beside the attributes of a `div`. @interface */
export type BigChainViewProps = Chrome & { readonly controller: ChainController };
/** What {@link BigChain} takes, beside the attributes of a `div`. @interface */
export type BigChainProps = UseBigChainProps & Chrome;

const chain = defineGame({
  rules,
  labels: chainLabels,
  findHint,
  useExtras,
  Grid,
  boardProps: ['selected', 'onSelect', 'hint', 'renderCell'],
  useView,
  viewProps: ['renderCell'],
});

/** Big Chain with no interface: state, history, selection, hints, the score to beat and files. */
export const useBigChain: (props?: UseBigChainProps) => ChainController = chain.useGame;

/** Big Chain's board alone. Without `onSelect`, it keeps the selection itself. */
export const ChainBoard: Rooted<ChainBoardProps> = chain.Board;

/** All of `<BigChain>` but its state, for a page that also saves, loads or steers the game. */
export const BigChainView: Rooted<BigChainViewProps> = chain.View;

/** Big Chain, as a complete game. */
export const BigChain: Rooted<BigChainProps> = chain.Game;
