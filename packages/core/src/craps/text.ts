import { readCode, readRandom, writeCode, writeRandom } from '../code';
import { TOTALS } from './round';
import { revive } from './rules';
import type { CrapsGame, Round } from './types';

const ROUNDS: readonly Round[] = ['playing', 'won', 'lost'];

export function encode(game: CrapsGame): string {
  const { bets, chips, payout } = game;
  return writeCode('craps', (writer) => {
    writer.cells([ROUNDS.indexOf(game.round), game.point ?? 0, ...game.faces], 15);
    writer.cells([chips !== null, payout !== null, (payout ?? 0) < 0].map(Number), 1);
    [chips ?? 0, Math.abs(payout ?? 0), bets.pass, bets.dontPass, bets.odds].forEach(writer.number);
    game.totals.forEach(writer.number);
    writeRandom(writer, game.random);
  });
}

export function decode(text: string): CrapsGame {
  return readCode('craps', text, (reader) => {
    const [round, point, ...faces] = reader.cells(4, 15);
    const [hasChips, hasPayout, isLoss] = reader.cells(3, 1);
    const [chips, payout, pass, dontPass, odds] = Array.from({ length: 5 }, reader.number);
    return revive({
      kind: 'craps',
      round: ROUNDS[round],
      point: point || null,
      faces,
      totals: TOTALS.map(reader.number),
      chips: hasChips ? chips : null,
      bets: { pass, dontPass, odds },
      payout: hasPayout ? (isLoss ? -payout : payout) : null,
      random: readRandom(reader),
    });
  });
}
