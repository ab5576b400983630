import { betLimits, create, play, type CrapsGame } from '@lights/core/craps';
import * as dice from '@lights/core/dice';
import { median, printTable, time, verdict } from '../measure';

const ROLLS = 1_000_000;
const TARGET = 1_000_000;
/** Stated, not measured in this run: crapssim, in Python. */
const CRAPSSIM = 58_000;
const roll = { type: 'roll' } as const;

function rollsPerSecond<Game>(start: Game, turn: (game: Game) => Game): number {
  const run = (): number =>
    time(() => {
      let game = start;
      for (let rolls = 0; rolls < ROLLS; rolls++) game = turn(game);
    });
  return Math.round(ROLLS / median([run(), run(), run()])) * 1000;
}

function passWithFullOdds(game: CrapsGame): CrapsGame {
  const amount = betLimits(game, 'odds')?.max;
  const bet = play(
    game,
    amount ? { type: 'bet', bet: 'odds', amount } : { type: 'bet', bet: 'pass', amount: 5 },
  );
  return play(bet, roll);
}

const SPREAD = [
  { type: 'bet', bet: 'come', amount: 5 },
  { type: 'bet', bet: 'place', number: 6, amount: 6 },
  { type: 'bet', bet: 'place', number: 8, amount: 6 },
] as const;

function comeAndPlace(game: CrapsGame): CrapsGame {
  return play(SPREAD.reduce(play, game), roll);
}

const rates = {
  'Craps, no bets': rollsPerSecond(create({ seed: 1 }), (game) => play(game, roll)),
  'Craps, pass with full odds': rollsPerSecond(create({ seed: 1, chips: 1e9 }), passWithFullOdds),
  'Craps, come on every throw, 6 and 8 placed': rollsPerSecond(
    create({ seed: 1, chips: 1e9 }),
    comeAndPlace,
  ),
  'Two dice': rollsPerSecond(dice.create({ seed: 1 }), (game) => dice.play(game, roll)),
};

printTable(
  'Rolls a second through play',
  ['Game', 'Rolls a second', `Target: ${TARGET.toLocaleString('en')}`],
  [
    ...Object.entries(rates).map(([name, rate]) => [
      name,
      rate.toLocaleString('en'),
      verdict(rate >= TARGET),
    ]),
    ['crapssim (Python; a stated figure, not run here)', CRAPSSIM.toLocaleString('en'), ''],
  ],
);
