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

/** The event that stands for each of a component's callbacks. */
export const EVENTS = {
  onChange: 'lights-change',
  onWin: 'lights-win',
  onEnd: 'lights-end',
} as const;
