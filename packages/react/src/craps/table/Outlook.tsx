import {
  lastThrow,
  play,
  viewSpot,
  winChance,
  type CrapsGame,
  type Fraction,
} from '@lights/core/craps';
import type { ReactElement } from 'react';
import type { CrapsWords } from '../labels';
import { useTableWords } from './tableLabels';

const FACES = [1, 2, 3, 4, 5, 6];
const THROWS = FACES.flatMap((first) => FACES.map((second) => [first, second]));

interface OutlookProps {
  readonly game: CrapsGame;
  readonly labels: CrapsWords;
}

/** The chance of the player's bet on the round, and what the next throw may do to all bets. */
export function Outlook({ game, labels: given }: OutlookProps): ReactElement {
  const labels = useTableWords(given);
  const { amount, chance } = viewSpot(game, game.bets.dontPass ? 'dontPass' : 'pass');
  const nets = THROWS.map((dice) => lastThrow(play(game, { type: 'roll', dice })).net);
  const shareOf = (sign: number): Fraction => ({
    numerator: nets.filter((net) => Math.sign(net) === sign).length,
    denominator: nets.length,
  });
  return (
    <>
      <b>
        {amount && chance ? labels.chance(chance, false) : labels.shooterChance(winChance(game))}
      </b>
      <span>{labels.nextThrow(shareOf(1), shareOf(-1))}</span>
    </>
  );
}
