import { decodersAtHand } from '#host';
import { partOf } from '../base/part';
import type { DailyLabelSet } from '../daily/labels';
import type { DailyProps } from '../daily/types';
import { defineView } from '../game/defineView';
import type { ChromeProps } from '../game/definition';
import type { Rooted } from '../game/rooted';
import type { CodeProps } from '../game/types';
import type { AllLabels } from '../labels/common';
import type { Labels } from '../labels/phrase';
import { Grid } from './Grid';
import { chainLabels, type ChainLabelSet } from './labels';
import { chainHook, type ChainController, type UseBigChainProps } from './useBigChain';
import { useView, type ViewProps } from './useView';

const PARTS = ['score', 'best', 'hint', 'replay', 'goal'] as const;

type Chrome = ChromeProps<ChainLabelSet & DailyLabelSet, ViewProps, (typeof PARTS)[number]>;

/** The strings of {@link BigChain} that `labels` replaces. @interface */
export type ChainLabels = Labels<AllLabels<ChainLabelSet & DailyLabelSet>>;
/** What {@link BigChain} takes, beside the attributes of a `div`. @interface */
export type BigChainProps = UseBigChainProps & CodeProps & DailyProps & Chrome;
/** What {@link BigChainView} takes, beside the attributes of a `div`. @interface */
export type BigChainViewProps = Chrome & { readonly controller: ChainController };

const { Game, View } = defineView({
  ...chainHook,
  labels: chainLabels,
  Grid,
  useView,
  viewProps: ['renderCell'],
  parts: PARTS,
  helpParts: ['best', 'replay'],
  decoder: partOf(() => import('./decoder'), decodersAtHand?.chain),
});

/** Big Chain, as a complete game. */
export const BigChain: Rooted<BigChainProps> = Game;

/** All of `<BigChain>` but its state, for a page that also saves, loads or steers the game. */
export const BigChainView: Rooted<BigChainViewProps> = View;
