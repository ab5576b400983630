import { rules, type MinesGame, type MinesMove } from '@lights/core/mines';

/** A game that has ended. Its `start` has the mines laid, so that no replay deals again. */
export interface Played {
  readonly start: MinesGame;
  readonly moves: readonly MinesMove[];
}

export function toPlayed(start: MinesGame, moves: readonly MinesMove[], end: MinesGame): Played {
  return { start: { ...start, layout: end.layout, start: end.start, random: null }, moves };
}

/** What the player saw before the move at `index`. */
export function gameBefore({ start, moves }: Played, index: number): MinesGame {
  return rules.playAll?.(start, moves.slice(0, index)) ?? start;
}
