/** The tag of each game in `games/`. */
export const TAGS = {
  toggle: 'lights-puzzle',
  mines: 'lights-minesweeper',
  chain: 'lights-chain',
  dice: 'lights-dice',
  craps: 'lights-craps',
  tiles: 'lights-tiles',
} as const;

export type Kind = keyof typeof TAGS;
