/** Slack and Discord copy an emoji as its name. */
const EMOJI_BY_NAME = new Map(
  Object.entries({
    black_large_square: '⬛',
    white_large_square: '⬜',
    red_square: '🟥',
    orange_square: '🟧',
    yellow_square: '🟨',
    green_square: '🟩',
    blue_square: '🟦',
    purple_square: '🟪',
    brown_square: '🟫',
  }),
);

/** Gives each sign one spelling, whatever keyboard or editor it came from. */
export function tidySigns(text: string): string {
  return (
    text
      .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
      // Unseen marks, and those that make an emoji of a digit.
      .replace(/\p{Cf}|\p{Variation_Selector}|\u20e3/gu, '')
      // Full-width signs, wide spaces, and three dots made into one sign.
      .replace(/[\uff01-\uff5e\u00a0\u2000-\u200a\u202f\u3000…]+/g, (run) => run.normalize('NFKC'))
      .replace(/[^\P{Nd}\d]/gu, (digit) => `${valueOf(digit.codePointAt(0) as number)}`)
      .replace(/[‘’“”„]/g, '"')
      .replace(/[‐‑−]/g, '-')
      .replace(/[│┃║]/g, '|')
      .replace(/[、،]/g, ',')
      .replaceAll('؛', ';')
      .replace(/:(?:large_)?(\w{1,20}_square):/g, (all, name) => EMOJI_BY_NAME.get(name) ?? all)
  );
}

/** Also takes off the markup of forums, mail and chat apps. Lines keep their numbers, unless they are written as `<br>` or `\n`. */
export function tidy(text: string): string {
  if (!/[^\w\n\t ,;|.#*?-]/.test(text)) return text;
  const plain = tidySigns(text)
    .replace(/(?:<br ?\/?>|\\n)(?!["', +]{0,9}$)/gm, '\n')
    .replace(/\\n/g, '')
    .replace(/<\/?(?:br ?\/?|pre|code)>|\[\/?code\]/gi, '');
  // The marks of quoted mail and of Markdown stay where they seem to be cells.
  const hasArrows = /^(?:> ?){1,9}(?:[^\p{L}\n]|v){0,200}(?:[<^]|[^\s>=-] ?>)/mu.test(plain);
  const unquoted = hasArrows ? plain : plain.replace(/^(?:> ?){1,9}/gm, '');
  const hasSlashes = /\/[ ,]?\\|\\[ ,]?\//.test(unquoted);
  return (
    (hasSlashes ? unquoted : unquoted.replace(/\\([#*_.-]|$)/gm, '$1'))
      .replace(/^ {0,9}(?:```|~~~(?=[a-z]))(?:[a-z][\w+-]*)? *$|`/gim, unfence)
      // Boxes, as in [x][ ][x].
      .replace(/^ *\[[^[\]\n]\] ?\[[^[\]\n]\].*$/gm, (row) => row.replace(/\] ?\[|[[\]]/g, '|'))
  );
}

/** Unicode gives each script's digits ten places in a row, from 0 up. */
function valueOf(digit: number): number {
  let zero = digit;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return (digit - zero) % 10;
}

/** Chat apps let a row follow the fence on its line, where Markdown has a language's name. */
function unfence(fence: string): string {
  return /^ *```([xo]+) *$/i.exec(fence)?.[1] ?? '';
}
