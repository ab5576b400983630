import { checkFields, checkOneOf } from '../base/check';
import type { Notation } from './notation';
import { tidySigns } from './tidy';
import type { Line } from './words';

const SIGN = String.raw`(-?\d+|\S)`;
const IS = String.raw`(?: *(?:[-=]>|[=:→]) *| (?:-|is|are|means?|marks?|(?:stands )?for) )(?:an? )?`;
const FILLER = /^[#/*-]+ |\b(?:legend|key|note|and|where|while|cells?|lights?)\b|[\s,;:.()|/]/g;
// prettier-ignore
const NAMES = new Map(Object.entries({
  dots: '.', dashes: '-', blanks: '', spaces: '', zeros: '0', stars: '*', crosses: 'x', black: '⬛', white: '⬜',
}));

/**
 * The signs and meanings of a line such as "O = on, X = off". It must hold nothing else, since any
 * other word could turn its sense round.
 */
export function legendIn(line: string, { meanings }: Notation): [string, string][] | undefined {
  if (line.length > 300 || !/[=:→>]|[a-z-] [a-z]/i.test(line)) return undefined;
  const word = String.raw`(${Object.values(meanings).join('|')})\b`;
  const pair = String.raw`(?:^|[\s,;(])(?:${SIGN}${IS}${word}|${word}${IS}${SIGN}(?=$|[\s,;.)]))`;
  const pairs: [string, string][] = [];
  const rest = line.toLowerCase().replace(new RegExp(pair, 'gu'), (_, ...[sign, is, was, last]) => {
    const says = (meaning: string): boolean => meanings[meaning].split('|').includes(is ?? was);
    pairs.push([sign ?? last, Object.keys(meanings).find(says) as string]);
    return ' ';
  });
  return pairs.length && !rest.replace(FILLER, '') ? pairs : undefined;
}

/** What the notes say of the signs, and those notes that are no legend or contradict one. */
export function readLegend(
  notes: readonly Line[],
  notation: Notation,
): { legend: Map<string, string>; remarks: Line[] } {
  const legend = new Map<string, string>();
  const remarks = notes.filter(({ text }) => {
    const agrees = ([sign, meaning]: [string, string]): boolean =>
      legend.has(sign) ? legend.get(sign) === meaning : !!legend.set(sign, meaning);
    return !legendIn(text, notation)?.every(agrees);
  });
  return { legend, remarks };
}

/** Those of `signs` that a note seems to speak of. Digits and punctuation stand in any title. */
export function signsNamedIn(
  { text }: Line,
  signs: readonly string[],
  { meanings }: Notation,
): string[] {
  const words = text
    .slice(0, 1000)
    .toLowerCase()
    .replace(/\d ?[x×] ?\d/g, '')
    .replace(/\p{Lo}+/gu, ' $& ')
    .replace(/(^|, *)(\S):|[-=]>|[=→]| means? /g, '$1$2 = ')
    .split(/[\s,;|()]+|\b[.:!?]+(?=\s|$)/);
  const vocabulary = Object.values(meanings).join('|').split('|');
  const hasMeaning = words.some(
    (word) => word !== 'on' && vocabulary.includes(word.replace(/s$/, '')),
  );
  const isNamed = (sign: string): boolean =>
    words.some(
      (word) =>
        (sign && word === sign) ||
        (hasMeaning && (word === `${sign}s` || NAMES.get(word) === sign)),
    );
  const isExplained = (sign: string): boolean =>
    words.some((word, at) => word === sign && [words[at - 1], words[at + 1]].includes('='));
  const named = words.some((word) => /=|\p{L}{2}|\p{Lo}/u.test(word)) ? signs.filter(isNamed) : [];
  const isRare = (sign: string): boolean =>
    !/^[!-/1-@[-`{-~ai]$/.test(sign) || (sign === '1' && words[0] === sign);
  return hasMeaning || named.length > 1
    ? named
    : named.filter((sign) => isExplained(sign) || isRare(sign));
}

/** The option `signs`, where it is an object from each sign to its meaning. */
export function checkMeanings<Meaning extends string | number>(
  signs: unknown,
  meanings: readonly Meaning[],
): Map<string, Meaning> {
  if (signs === undefined) return new Map();
  checkFields('signs', signs);
  return new Map(
    Object.entries(signs as object).map(([sign, meaning]) => [
      tidySigns(sign).toLowerCase(),
      checkOneOf('each of signs', meaning, meanings),
    ]),
  );
}
