/**
 * The name of a sound and its vibration, which a game of your own gives as its view's `cue`.
 *
 * - `tap` is a plain move, `mark` a flag, `open` an area that opens, and `clear` cells that vanish.
 * - `roll` is a throw of dice, `chip` a bet, and `pay` a payout.
 * - `back` is an undo or a redo, and `deal` a new board or a restart.
 * - `win`, `lose` and `blast` (an explosion) end a game. A `win` also throws confetti.
 */
export type Cue =
  | 'tap'
  | 'mark'
  | 'open'
  | 'clear'
  | 'roll'
  | 'chip'
  | 'pay'
  | 'back'
  | 'deal'
  | 'win'
  | 'lose'
  | 'blast';
