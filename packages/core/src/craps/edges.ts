import { add, divide, subtract, type Fraction } from './fraction';
import { pointAfter, POINTS } from './round';
import { gainOf, outcomeOf } from './settle';
import { BET_RULES, BETS, checkSpot, isLineBet, LAID_ODDS, type BetRule } from './table';
import type { BetName, Outcome } from './types';

/** What an outcome is worth, to a bet that was on `number`. */
type Worth = (number: number | null, total: number, outcome: Outcome) => Fraction;

const ZERO = divide(0, 1);
const ONE = divide(1, 1);
const FACES = [1, 2, 3, 4, 5, 6];
const THROWS = FACES.flatMap((first) => FACES.map((second) => [first, second]));

/** Gives the same answer for the same point without working it out again. */
function byPoint(work: (point: number | null) => Fraction): (point: number | null) => Fraction {
  const known: Fraction[] = [];
  return (point) => (known[point ?? 0] ??= work(point));
}

/** The exact mean worth of how a bet on `number` ends, while the shooter throws for `start`. */
function mean(rule: BetRule, number: number | null, start: number | null, worth: Worth): Fraction {
  /** The mean from each point, if to be still standing at the next come-out is worth `later`. */
  const meansGiven = (later: Fraction): ((point: number | null) => Fraction) => {
    const meanFrom = byPoint((point) => {
      let sum = ZERO;
      let throws = 0;
      for (const faces of THROWS) {
        const total = faces[0] + faces[1];
        const outcome = outcomeOf(rule, number, point, faces);
        const next = pointAfter(point, total);
        if (!outcome && next === point) continue;
        if (outcome === 'moved') sum = add(sum, mean(rule, total, next, worth));
        else if (outcome) sum = add(sum, worth(number, total, outcome));
        else sum = add(sum, next ? meanFrom(next) : later);
        throws++;
      }
      return divide(sum.numerator, sum.denominator * throws);
    });
    return meanFrom;
  };
  // The shooter's point matters only to a bet that is off on the come-out.
  if (!rule.offOnComeOut && number) return meansGiven(ZERO)(number);
  if (!number) return meansGiven(ZERO)(start);
  // The worth x at a come-out satisfies x = base + x × (the chance of standing at the next one).
  const base = meansGiven(ZERO)(null);
  const decided = subtract(ONE, subtract(meansGiven(ONE)(null), base));
  const atComeOut = divide(
    base.numerator * decided.denominator,
    base.denominator * decided.numerator,
  );
  return meansGiven(atComeOut)(start);
}

/** The exact chance that a bet ends in a win, and not in a loss, a push or a return. */
export function chanceOf(rule: BetRule, number: number | null, point: number | null): Fraction {
  return mean(rule, number, point, (_number, _total, outcome) => (outcome === 'won' ? ONE : ZERO));
}

function edgeOf(rule: BetRule, number: number | null): Fraction {
  const gain = mean(rule, number, null, (...ending) => gainOf(rule, ...ending));
  return subtract(ZERO, gain);
}

/**
 * Gives the exact share of a decided bet that the house keeps in the long run. It is worked out
 * over the 36 throws from the rules that {@link play} pays by. For come and don't come with a
 * `number`, it counts from that point on.
 *
 * @example
 * ```ts
 * import { houseEdge } from '@lights/core/craps';
 *
 * console.log(houseEdge('place', 8)); // { numerator: 1, denominator: 66 }
 * ```
 */
export function houseEdge(bet: BetName, number?: number | null): Fraction {
  // `BETS.map(houseEdge)` passes an index.
  const isIndex = isLineBet(bet) && typeof number === 'number' && number in BETS;
  const spot = checkSpot(bet, isIndex ? null : number);
  if (spot.bet !== 'odds') return edgeOf(BET_RULES[spot.bet], spot.number);
  const edges = POINTS.flatMap((point) => [
    edgeOf(BET_RULES.odds, point),
    edgeOf(LAID_ODDS, point),
  ]);
  const sum = edges.reduce(add);
  return divide(sum.numerator, sum.denominator * edges.length);
}
