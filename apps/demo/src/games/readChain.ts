import { decode, fromXml, type DecodeOptions, type XmlGame } from '@lights/core/chain';
import { nameOfSign, readGrid, type GridReader, type Reading } from '../ui/text/questions';

/** XML is a file, with its selection and its undo. Any other text is just a board. */
export interface Pasted extends XmlGame {
  readonly isFile?: boolean;
}

const DOTS: GridReader<Pasted, DecodeOptions> = {
  decode: (text, settled) => ({ game: decode(text, settled) }),
  explain(signs) {
    const gap = Object.keys(signs).find((sign) => signs[sign] === 'gap');
    if (gap === undefined)
      return { taken: '0' in signs ? [`${nameOfSign('0')} is a colour.`] : [] };
    const swapped = { zero: undefined, signs: { ...signs, [gap]: 'color' } } as DecodeOptions;
    return { taken: [`${nameOfSign(gap)} is a gap.`], swapped: gap ? swapped : undefined };
  },
};

/** A game, or the next thing to ask about it. Throws for a text that no reply can mend. */
export function readChain(text: string, settled: DecodeOptions): Reading<Pasted, DecodeOptions> {
  const isXml = /^\s*<[?!a-z]{2}/i.test(text) && !/^\s*<(pre|code)>/i.test(text);
  return isXml ? { board: { ...fromXml(text), isFile: true } } : readGrid(DOTS, text, settled);
}
