import type { Notation } from '../../text/notation';
import { MAX_CELLS } from '../rules/options';

/** A lit and an unlit sign of one set are a plain pair. */
export const SETS = [
  { lit: [...'1#*x×✕■█●•◉✓✔☑☒'], unlit: [...'.-–—―·□░○◯☐0_'] },
  { lit: [...'✓✔☑'], unlit: [...'x×✕☒'] },
  { lit: [...'🟩🟢'], unlit: [...'🟥🔴'] },
  { lit: ['y', 'yes'], unlit: ['n', 'no'] },
  { lit: ['t', 'true'], unlit: ['f', 'false'] },
  { lit: ['on', 'lit'], unlit: ['off', 'unlit'] },
];
export const EMOJI = /^\p{Extended_Pictographic}$/u;

const isUsual = (sign: string): boolean =>
  /^(\d|1[0-5]|o)$/.test(sign) ||
  SETS.some(({ lit, unlit }) => lit.includes(sign) || unlit.includes(sign)) ||
  EMOJI.test(sign);

export const NOTATION: Notation = {
  isCell: isUsual,
  isComplete: (signs) => signs.size > 1 && [...signs].some((sign) => !/^[1-9]/.test(sign)),
  blanks: [
    { label: 'Lights that are off', options: { blank: 'off' } },
    { label: 'Gaps in the board', options: { blank: 'hole' } },
  ],
  meanings: { 1: 'on|lit', 0: 'off|unlit|dark|out', hole: 'holes|hole|gap|wall|missing' },
  mixesSigns: false,
  maxCells: MAX_CELLS,
};
