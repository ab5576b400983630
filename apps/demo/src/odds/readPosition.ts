import {
  fromPositionText,
  isLightsError,
  type MinesView,
  type PositionOptions,
} from '@lights/core/mines';
import { keepAccount } from '../ui/accounts';
import { nameOfSign, readGrid, type GridReader, type Reading } from '../ui/text/questions';
import type { Account } from '../ui/WhatWasRead';
import { count } from '../ui/words';
import { BENCH } from './position';
import { usualMines } from './usualMines';

const MEANINGS: Record<string, string> = { hidden: 'hidden', flag: 'a flag', open: 'open' };

const POSITIONS: GridReader<MinesView, PositionOptions> = {
  decode: fromPositionText,
  explain(signs) {
    const entries = Object.entries(signs);
    const taken = entries.map(([sign, is]) => `${nameOfSign(sign)} is ${MEANINGS[is]}.`);
    // Only signs such as dots and blanks are open to some people and hidden to others.
    const blank = entries.find(([sign, is]) => is === 'open' || /^[._-]?$/.test(sign));
    const swapped = blank && {
      signs: { ...signs, [blank[0]]: blank[1] === 'open' ? 'hidden' : 'open' },
    };
    return { taken, swapped: swapped as PositionOptions | undefined };
  },
};

/** A position, or the next thing to ask about it. Throws for a text that no reply can mend. */
export function readPosition(
  text: string,
  settled: PositionOptions = {},
): Reading<MinesView, PositionOptions> {
  try {
    return readGrid(POSITIONS, text, settled);
  } catch (error) {
    if (!isLightsError(error)) throw error;
    if (error.option !== 'mines') {
      const message = error.message.replace(/read it with \w+/, 'paste it on the Minesweeper page');
      throw new Error(message, { cause: error });
    }
    const view = fromPositionText(text, { ...settled, mines: 0 });
    const { mines: usual, remark } = usualMines(view);
    const max = view.cells.length;
    return {
      ask: `How many mines are there in all, flagged or not? ${remark}`,
      replies: [],
      amount: { label: 'Total of mines', usual, max, settle: (mines) => ({ ...settled, mines }) },
    };
  }
}

/** The odds page shows this for as long as it holds the position. */
export function accountFor(view: MinesView, account?: Partial<Account>): void {
  const text = `Read ${count(view.rows, 'row')} of ${view.cols}, with ${count(view.mines, 'mine')}.`;
  keepAccount(BENCH.write(view), { text, ...account });
}
