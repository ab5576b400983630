import { checkInteger } from '../base/check';
import {
  readCode,
  readRandom,
  writeCode,
  writeRandom,
  type CodeReader,
  type CodeWriter,
} from '../base/code';
import { TOTALS } from './round';
import { SPOTS } from './spots';
import { compareSpots } from './stakes';
import { checkState, revive } from './state';
import type { CrapsGame, Round, Stake, Table } from './types';

const ROUNDS: readonly Round[] = ['playing', 'won', 'lost'];

// Flags beside the round's index, each for a part that then follows the generator's state.
const HAS_SIDE_BETS = 4;
const HAS_LAST_TABLE = 8;

/**
 * Writes the whole game as a short, URL-safe code. The throws to come can be worked out from it.
 */
export function encode(given: CrapsGame): string {
  const game = checkState(given);
  const { bets, sideBets, chips, payout, lastTable } = game;
  const flags = (sideBets.length ? HAS_SIDE_BETS : 0) + (lastTable ? HAS_LAST_TABLE : 0);
  return writeCode('craps', (writer) => {
    writer.cells([flags + ROUNDS.indexOf(game.round), game.point ?? 0, ...game.faces], 15);
    writer.cells([chips !== null, payout !== null, (payout ?? 0) < 0].map(Number), 1);
    [chips ?? 0, Math.abs(payout ?? 0), bets.pass, bets.dontPass, bets.odds].forEach(writer.number);
    game.totals.forEach(writer.number);
    writeRandom(writer, game.random);
    if (sideBets.length) writeStakes(writer, sideBets);
    if (lastTable) writeTable(writer, lastTable);
  });
}

/** Reads a code from {@link encode}, and throws `invalid-text` for anything else. */
export function decode(text: string): CrapsGame {
  return readCode('craps', text, (reader) => {
    const [head, point, ...faces] = reader.cells(4, 15);
    const [hasChips, hasPayout, isLoss] = reader.cells(3, 1);
    const [chips, payout, pass, dontPass, odds] = Array.from({ length: 5 }, reader.number);
    return revive({
      kind: 'craps',
      round: ROUNDS[head % HAS_SIDE_BETS],
      point: point || null,
      faces,
      totals: TOTALS.map(reader.number),
      chips: hasChips ? chips : null,
      bets: { pass, dontPass, odds },
      payout: hasPayout ? (isLoss ? -payout : payout) : null,
      random: readRandom(reader),
      sideBets: head & HAS_SIDE_BETS ? readStakes(reader) : [],
      lastTable: head & HAS_LAST_TABLE ? readTable(reader) : null,
    });
  });
}

function writeStakes(writer: CodeWriter, stakes: Stake[]): void {
  writer.number(stakes.length);
  for (const stake of stakes) {
    writer.number(SPOTS.findIndex((spot) => compareSpots(spot, stake) === 0));
    writer.number(stake.amount);
  }
}

function readStakes(reader: CodeReader): Stake[] {
  const length = checkInteger('The count of bets', reader.number(), 0, SPOTS.length);
  return Array.from({ length }, () => {
    const spot = SPOTS[checkInteger('Each spot', reader.number(), 0, SPOTS.length - 1)];
    return { ...spot, amount: reader.number() };
  });
}

function writeTable(writer: CodeWriter, { point, bets, sideBets }: Table): void {
  [point ?? 0, bets.pass, bets.dontPass, bets.odds].forEach(writer.number);
  writeStakes(writer, sideBets);
}

function readTable(reader: CodeReader): Table {
  const [point, pass, dontPass, odds] = Array.from({ length: 4 }, reader.number);
  return { point: point || null, bets: { pass, dontPass, odds }, sideBets: readStakes(reader) };
}
