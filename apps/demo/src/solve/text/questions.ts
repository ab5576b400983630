import { decode, type DecodeOptions, type Puzzle } from '@lights/core';
import { readGrid, type Question, type Reading } from '../../ui/text/questions';

/** Throws for a text that no reply can mend. */
export function readText(
  text: string,
  settled: DecodeOptions = {},
): Reading<Puzzle, DecodeOptions> {
  // One sign is half an answer.
  if (settled.signs?.length === 1) return askForSign(text, settled);
  return readGrid({ decode, askFor }, text, settled);
}

function askFor(
  option: string,
  text: string,
  settled: DecodeOptions,
): Question<DecodeOptions> | undefined {
  if (option === 'signs') return askForSign(text, settled);
  if (option !== 'blank' || settled.blank) return undefined;
  return {
    ask: 'What do the blanks or dots stand for?',
    replies: [
      ['Lights that are off', { ...settled, blank: 'off' }],
      ['Gaps in the board', { ...settled, blank: 'hole' }],
    ],
  };
}

function signsIn(text: string): string[] {
  const found =
    text.match(/\p{Extended_Pictographic}/gu) ?? text.toLowerCase().match(/[o0x#*.\-_●■✓○□]/g);
  const signs = [...new Set(found)];
  // Where all cells are alike, the other state has no sign in the text.
  return signs.length === 1 ? [...signs, '.'] : signs;
}

function askForSign(text: string, settled: DecodeOptions): Question<DecodeOptions> {
  const known = [...(settled.signs ?? [])];
  const left = signsIn(text).filter((sign) => !known.includes(sign));
  return {
    ask: known.length
      ? `What does a press turn ${known.at(-1)} into?`
      : 'Which sign means off, or solved?',
    replies: left.map((sign) => {
      const rest = left.length === 2 ? left.filter((other) => other !== sign) : [];
      return [
        text.includes(sign) || sign !== '.' ? sign.toUpperCase() : 'None of mine',
        { ...settled, signs: [...known, sign, ...rest] },
      ];
    }),
  };
}
