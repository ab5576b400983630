import { fromPositionText, type MinesView, type PositionOptions } from '@lights/core/mines';
import { optionOf, readGrid, type GridReader, type Reading } from '../ui/text/questions';
import { usualMines } from './usualMines';

/** Reads the cells alone: the usual total of mines is known only once their size is. */
const CELLS: GridReader<MinesView, PositionOptions> = {
  decode: (text, settled) => fromPositionText(text, { mines: 0, ...settled }),
  askFor(option, _text, settled) {
    if (option !== 'blank' || settled.blank) return undefined;
    return {
      ask: 'What do the blanks, dots or dashes stand for?',
      replies: [
        ['Open cells with no number', { ...settled, blank: 'open' }],
        ['Hidden cells', { ...settled, blank: 'hidden' }],
      ],
    };
  },
};

/** A position, or the next thing to ask about it. Throws for a text that no reply can mend. */
export function readPosition(
  text: string,
  settled: PositionOptions = {},
): Reading<MinesView, PositionOptions> {
  const reading = readGrid(CELLS, text, settled);
  if (!('board' in reading)) return reading;
  try {
    return { board: fromPositionText(text, settled) };
  } catch (error) {
    if (optionOf(error) !== 'mines') throw error;
    const { mines: usual, remark } = usualMines(reading.board);
    const max = reading.board.cells.length;
    return {
      ask: `How many mines are there in all, flagged or not? ${remark}`,
      replies: [],
      amount: { label: 'Total of mines', usual, max, settle: (mines) => ({ ...settled, mines }) },
    };
  }
}
