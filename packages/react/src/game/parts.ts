import { dailyAtHand } from '#host';
import type { Game } from '@lights/core';
import type { Part, Playable } from '@lights/core/internal';
import { partOf } from '../base/part';
import type { DailyProps } from '../daily/types';
import type { CodeProps, GameProps } from './types';

/** The props of a whole game that say which game is played, beside its options. */
export type Settings<G extends Game, Move, Options> = GameProps<G, Move, Options> &
  CodeProps &
  DailyProps;

/** What a game's definition says of the code that loads after it. */
export interface Loading<G extends Game, Move, Options> extends Pick<
  Playable<G, Move, Options, unknown>,
  'rules' | 'dealerFor'
> {
  readonly decoder?: Part<{ readonly decode: (code: string) => G }> | undefined;
  /** For a game that has no result to compare, and so refuses `daily`. */
  readonly noDaily?: boolean | undefined;
}

export const dailyPart = partOf(() => import('../daily/DailyGame'), dailyAtHand);

/** Without these, a game starts blank and deals a moment later. */
export function dealersFor<G extends Game, Move, Options>(
  { dealerFor }: Loading<G, Move, Options>,
  settings: Settings<G, Move, Options>,
): Part[] {
  const { session, value, code } = settings;
  const dealer = !(session || value || code) && dealerFor?.(settings as Options);
  return dealer ? [dealer] : [];
}

/** Without these, not even a blank board can be drawn. */
export function readersFor<G extends Game, Move, Options>(
  { decoder }: Loading<G, Move, Options>,
  { code, daily }: Settings<G, Move, Options>,
): Part[] {
  return [...(code != null && decoder ? [decoder] : []), ...(daily ? [dailyPart] : [])];
}

/** All that a game's first board needs. */
export function partsFor<G extends Game, Move, Options>(
  loading: Loading<G, Move, Options>,
  settings: Settings<G, Move, Options>,
): Part[] {
  return [...readersFor(loading, settings), ...dealersFor(loading, settings)];
}

/** `partsFor` by whole game, for its tag, which fetches them before it shows the game. */
export const partsOfGames = new WeakMap<object, (props: object) => Part[]>();
