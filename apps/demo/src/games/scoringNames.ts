import type { Scoring } from '@lights/core/chain';

/** What a chain of n dots scores, under each rule. */
export const SCORING_NAMES: Readonly<Record<Scoring, string>> = {
  pairs: 'n × (n − 1)',
  standard: '(n − 2)², and 1,000 for an empty board',
  samegame1: '(n − 1)²',
  samegame2: '(n − 2)²',
};
