import type { BetName, Closed, Fraction } from '@lights/core/craps';
import { phrase, type Words } from '../../labels/phrase';
import { useLabels } from '../../labels/useLabels';
import { percent, type CrapsWords } from '../labels';

/** Why a bet cannot go up. */
export type Refusal = Closed | 'at-limit';

const named = (bet: string): { bet: string } => ({ bet });

export const tableLabels = {
  /** Names the bets for screen readers. */
  table: 'Table',
  /** Tells a screen reader how to bet by keyboard. */
  tableKeys: 'Arrow keys move among the bets. Enter adds a chip, minus takes one back, Delete all.',
  /** Tells a new player how to bet. */
  welcome: 'Pick a chip, then tap the table to bet. New to craps? Start with Pass.',
  /** Names a bet's box while a press adds a chip to it. */
  raise: phrase(named, 'Raise {bet}'),
  /** Names the button that takes a chip off a bet. */
  lower: phrase(named, 'Lower {bet}'),
  /** Names a bet's box while a press takes the bet back. */
  takeBack: phrase(named, 'Take back {bet}'),
  /** Names a bet's box while a press explains it. */
  explain: phrase(named, 'Explain {bet}'),
  /** Names the chips and tools beside the table. */
  rack: 'Chip rack',
  /** Names a chip in the rack. `value` is as the chip shows it, such as 25 or 5K. */
  chip: phrase((value: string) => ({ value }), 'Chip of {value}'),
  /** Names the tool that takes bets back. */
  takeBackTool: 'Take back a bet',
  /** Says how to use that tool, while it is picked. */
  takeBackHelp: 'Tap a bet to take it back. Pick a chip to bet again.',
  /** Names the tool that explains bets. */
  explainTool: 'Explain a bet',
  /** Says how to use the tool that explains, while it is picked. */
  explainHelp: 'Tap any bet to read what it does. No chips are placed.',
  /** The button that takes back every bet that can be. */
  clear: 'Clear the bets',
  /** The button that makes the last decided bets again. */
  repeat: 'Repeat the last bets',
  /** The button that deals a new game to a player without chips. */
  freshStart: 'Start afresh',
  /** The face of the puck that marks the point. It has room for three or four letters. */
  puckOn: 'ON',
  /** The face of the puck while there is no point. */
  puckOff: 'OFF',
  /** What a bet pays, as it is printed on the felt. */
  ratio: phrase((pays: Fraction) => ({ ...pays }), '{numerator}:{denominator}'),
  /** Says what a bet pays. */
  pays: phrase((pays: Fraction) => ({ ...pays }), 'Pays {numerator}:{denominator}'),
  /** Gives a bet's chance to win. */
  wins: phrase((chance: Fraction) => ({ percent: percent(chance, 1) }), 'Wins {percent}%'),
  /** Gives the share of a bet that the house keeps on average. */
  edge: phrase((edge: Fraction) => ({ percent: percent(edge, 2) }), 'House edge {percent}%'),
  /** Explains how a bet wins and loses. */
  about: phrase((bet: BetName, number: number | null) => ({ bet, number: number ?? 0 }), {
    by: 'bet',
    pass: 'Wins on a first 7 or 11, loses on 2, 3 or 12. Any other total must come again before a 7.',
    dontPass:
      'Wins on a first 2 or 3, loses on 7 or 11, ties on 12. After that, a 7 must beat the point.',
    odds: 'Wins and loses with your pass or don’t pass bet, and pays the true odds.',
    come: 'Wins on 7 or 11, loses on 2, 3 or 12. Or it moves to the total, to win if that beats a 7.',
    dontCome:
      'Wins on 2 or 3, loses on 7 or 11, ties on 12. Or it moves to the total, to win on a 7.',
    comeOdds: 'Wins with your come bet if {number} comes before a 7, and pays the true odds.',
    dontComeOdds:
      'Wins with your don’t come bet if a 7 comes before {number}, and pays the true odds.',
    place: 'Wins if {number} comes before a 7.',
    hard: 'Wins if {number} comes as a pair, before a 7 or any other {number}.',
    field: 'Wins if the next throw is 2, 3, 4, 9, 10, 11 or 12. A 2 or a 12 pays double.',
    anySeven: 'Wins if the next throw is a 7.',
    other: 'Wins if the next throw is 2, 3 or 12.',
  }),
  /** Says that a bet can neither win nor lose on this come-out. */
  off: 'It is off for this come-out.',
  /** Says why a bet cannot be raised or changed now. */
  refusal: phrase((reason: Refusal, bet: BetName) => ({ reason, bet }), {
    by: 'reason',
    'needs-come-out': 'Closed until this round ends: this bet is made before a come-out.',
    'needs-point': 'Closed until a throw sets the point.',
    'needs-bet': {
      by: 'bet',
      comeOdds: 'Closed until a come bet moves to this number. Then add odds here.',
      dontComeOdds: 'Closed until a don’t come bet moves to this number. Then add odds here.',
      other: 'Closed: odds need a pass or don’t pass bet to stand behind.',
    },
    'other-side': 'Closed: pass and don’t pass cannot stand together.',
    locked: 'Locked: this bet has its point, and stays until it wins or loses.',
    'at-limit': 'This bet is as high as it can go.',
    other: 'You have too few chips in hand to raise this bet.',
  }),
  /** Stands in place of `chance` while neither pass nor don't pass is bet. */
  shooterChance: phrase(
    (chance: Fraction) => ({ ...chance, percent: percent(chance, 1) }),
    'The shooter’s chance: {numerator}/{denominator} ({percent}%)',
  ),
  /** Gives the chances that the next throw gains or loses chips. */
  nextThrow: phrase(
    (gain: Fraction, loss: Fraction) => ({ gain: percent(gain, 1), loss: percent(loss, 1) }),
    'Next throw: {gain}% to gain, {loss}% to lose',
  ),
};

export type TableLabelSet = typeof tableLabels;

export type TableWords = CrapsWords & Words<TableLabelSet>;

export function useTableWords(labels: CrapsWords): TableWords {
  return { ...labels, ...useLabels(tableLabels, labels.source) };
}
