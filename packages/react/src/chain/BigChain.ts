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

/** The strings of {@link BigChain}. Give any of them in `labels` to replace ours. @interface */
export type ChainLabels = Labels<AllLabels<ChainLabelSet & DailyLabelSet>>;
/** What {@link BigChain} takes, beside the attributes of a `div`. @interface */
export type BigChainProps = UseBigChainProps & CodeProps & DailyProps & Chrome;
/** What {@link BigChainView} takes, beside the attributes of a `div`. @interface */
export type BigChainViewProps = Chrome & {
  /** What `useBigChain` returns. */
  readonly controller: ChainController;
};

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

/**
 * Big Chain, also known as SameGame, as a complete game with hints, a score to beat and its replay.
 *
 * `colors` and `images` go by a colour's number, so their first entry is not used. In `theme`,
 * `speed` is the time of a fall, and a lower `cellMin` fits a wide board on a phone without
 * scrolling. Beside the parts that every game has, `hide` takes `'score'`, `'hint'`, `'best'`,
 * `'replay'` and `'goal'`.
 *
 * A board on screen has 40,000 cells at most. Past 2,500 cells the dots jump in place of falling.
 * They also do so when many move at once: more than half of the cells, but at least 128 and at most
 * 500.
 *
 * @example
 * ```tsx
 * import { BigChain } from '@lights/react';
 * import '@lights/react/styles.css';
 *
 * export function Wide() {
 *   return <BigChain rows={8} cols={12} clearable onEnd={(game) => console.log(game.score)} />;
 * }
 * ```
 */
export const BigChain: Rooted<BigChainProps> = Game;

/**
 * Draws all that {@link BigChain} does, for a {@link useBigChain} that you call yourself. Use it in
 * a page that also saves, loads or steers the game.
 *
 * @example
 * ```tsx
 * import { BigChainView, useBigChain } from '@lights/react';
 * import { toXml } from '@lights/react/core/chain';
 * import '@lights/react/styles.css';
 *
 * export function WithXml() {
 *   const chain = useBigChain({ rows: 6, cols: 6 });
 *   return (
 *     <>
 *       <BigChainView controller={chain} />
 *       <button onClick={() => console.log(toXml(chain.game, chain.snapshot()))}>Log the XML</button>
 *     </>
 *   );
 * }
 * ```
 */
export const BigChainView: Rooted<BigChainViewProps> = View;
