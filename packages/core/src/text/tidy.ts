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

/** Undoes what keyboards, editors, forums and chat apps do to a board. Lines keep their numbers. */
export function tidy(text: string): string {
  return (
    text
      .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
      // Unseen marks, and those that make an emoji of a digit.
      .replace(/\p{Cf}|\p{Variation_Selector}|\u20e3/gu, '')
      // Full-width signs, wide spaces, and three dots made into one sign.
      .replace(/[\uff01-\uff5e\u00a0\u2000-\u200a\u202f\u3000…]+/g, (run) => run.normalize('NFKC'))
      .replace(/[‘’“”„]/g, '"')
      .replace(/[‐‑−]/g, '-')
      .replace(/[│┃║]/g, '|')
      .replaceAll('、', ',')
      .replace(/:(?:large_)?(\w{1,20}_square):/g, (all, name) => EMOJI_BY_NAME.get(name) ?? all)
      // Quoted mail, code fences and tags, and Markdown's line breaks and escapes.
      .replace(/^(?:> ?){1,9}/gm, '')
      .replace(/^ {0,9}(?:```|~~~)(?:[a-z][\w+-]*)? *$|```|`|<\/?(?:br ?\/?|pre|code)>/gim, unfence)
      .replace(/\[\/?code\]|\\$/gim, '')
      .replace(/\\([#*_.-])/g, '$1')
      // Boxes, as in [x][ ][x].
      .replace(/^ *\[[^[\]\n]\] ?\[[^[\]\n]\].*$/gm, (row) => row.replace(/\] ?\[|[[\]]/g, '|'))
  );
}

/** Chat apps let a row follow the fence on its line, where Markdown has a language's name. */
function unfence(fence: string): string {
  return /^ *```([xo]+) *$/i.exec(fence)?.[1] ?? '';
}
