/** What a change sounds and feels like. A `win` is also celebrated on the screen. */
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
