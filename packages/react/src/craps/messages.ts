import { lastThrow, onTable, type CrapsGame, type CrapsMove } from '@lights/core/craps';
import { sum } from '../dice/labels';
import type { Cue } from '../feel/cues';
import { nameOf, type CrapsWords } from './labels';

export const isBroke = (game: CrapsGame): boolean => game.chips === 0 && onTable(game) === 0;

/** What the next throw is for, as the player's own bet has it. */
function promptOf({ chips, point, bets }: CrapsGame, labels: CrapsWords): string {
  if (chips === null || bets.pass) return point ? labels.again(point) : labels.comeOut;
  if (bets.dontPass) return point ? labels.againAgainst(point) : labels.comeOutAgainst;
  return point ? labels.pointIs(point) : labels.comeOutOpen;
}

function sentencesOf(game: CrapsGame, labels: CrapsWords): string[] {
  const { round, chips, faces, payout } = game;
  const total = sum(faces);
  if (chips === null) return [round === 'playing' ? promptOf(game, labels) : labels[round](total)];

  const { results, net } = lastThrow(game);
  const decided = results.filter(({ outcome }) => outcome !== 'moved');
  const made = decided.length ? [labels.net(net)] : [];
  if (round === 'playing') return isBroke(game) ? made : [...made, promptOf(game, labels)];
  return payout === net && (net !== 0 || decided.length <= 1)
    ? [labels.settled(total, round === 'won', net)]
    : [labels.shooter(total, round === 'won'), ...made];
}

/** The status line. With chips, "you" is the bettor, who may be against the shooter. */
export function messageOf(game: CrapsGame, labels: CrapsWords): string {
  return [...sentencesOf(game, labels), ...(isBroke(game) ? [labels.outOfChips] : [])].join(' ');
}

/** Tells a screen reader what the table shows: the bet changed, or the dice and each bet's fate. */
export function announce(game: CrapsGame, move: CrapsMove | undefined, labels: CrapsWords): string {
  if (move?.type === 'bet') {
    const name = nameOf({ bet: move.bet, number: move.number ?? null }, labels);
    return labels.staked(name, move.amount);
  }
  const fates = lastThrow(game).results.map((each) => labels.result(nameOf(each, labels), each));
  return [`${labels.thrown(game.faces, sum(game.faces))}.`, ...fates].join(' ');
}

/** The sound of a move. With chips, only a round that ends in the bettor's favour is celebrated. */
export function cueOf(game: CrapsGame, move: CrapsMove | undefined): Cue {
  if (move?.type === 'bet') return 'chip';
  if (game.chips === null)
    return ({ won: 'win', lost: 'lose', playing: 'roll' } as const)[game.round];
  const { net } = lastThrow(game);
  if (net > 0) return game.payout && game.payout > 0 ? 'win' : 'pay';
  return net < 0 ? 'lose' : 'roll';
}
