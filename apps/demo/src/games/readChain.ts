import { decode, fromXml, type ChainGame, type DecodeOptions } from '@lights/core/chain';
import { askForHeaders, readGrid, type GridReader, type Reading } from '../ui/text/questions';

const DOTS: GridReader<ChainGame, DecodeOptions> = {
  decode,
  askFor(option, _text, settled) {
    if (option === 'headers') {
      const ask =
        'Some of this could be labels or a note. Delete any note below the board. What else is not part of it?';
      return askForHeaders(settled, ask);
    }
    if (option !== 'zero') return undefined;
    return {
      ask: 'What does 0 stand for?',
      replies: [
        ['A gap', { ...settled, zero: 'gap' }],
        ['A colour', { ...settled, zero: 'color' }],
      ],
    };
  },
};

/** A game, or the next thing to ask about it. Throws for a text that no reply can mend. */
export function readChain(text: string, settled: DecodeOptions): Reading<ChainGame, DecodeOptions> {
  const isXml = text.trimStart().startsWith('<');
  return isXml ? { board: fromXml(text.trim()).game } : readGrid(DOTS, text, settled);
}
