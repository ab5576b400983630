import { fail } from '../base/errors';

export interface Literal {
  /** The lines above it. */
  readonly above: string;
  readonly rows: string[];
  /** Whether the rows list numbers, so that `[10]` is one cell. */
  readonly listed: boolean;
}

const CELL_START = String.raw`\s{0,200}(?:["'\d-]|true|false|none|null|nan|inf)`;
/** `[[1, 0], …`, in any brackets. It ends where the first row opens. */
const NESTED = new RegExp(String.raw`[[({]\s{0,200}(?=[[({]${CELL_START})`, 'i');
/** `["X.", …`, or `[1 0 …` as a line or a value, which a title such as `[12]` is not. */
const FLAT = /(?=\[\s{0,200}["'])|(?:^|=) {0,200}(?=\[ {0,9}(?:\d{1,9}\.?|true|false)[ ,;])/im;

/** Finds a list of rows as JSON, Python, NumPy, MATLAB or C write it. */
export function findLiteral(text: string, maxRows: number): Literal | undefined {
  const nested = NESTED.exec(text);
  const opening = nested ?? FLAT.exec(text);
  if (!opening) return undefined;
  const lineStart = text.lastIndexOf('\n', opening.index) + 1;
  const lead = text.slice(lineStart, opening.index);

  const list = /[[({]([^[\](){}]*)[\])}][\s,;]*/y;
  const lists: string[] = [];
  let end = (list.lastIndex = opening.index + opening[0].length);
  for (let match; lists.length <= maxRows && (match = list.exec(text)); end = list.lastIndex) {
    lists.push(match[1].trim().replace(/,$/, ''));
  }
  if (lists.length <= maxRows) checkFrame(text.slice(0, opening.index), text.slice(end), !!nested);

  const isQuoted = /["']/.test(lists[0]);
  // One list alone holds a string for each row, or its rows apart by semicolons.
  const rows = lists.length > 1 || (nested && !lead.includes('array')) ? lists : rowsOf(lists[0]);
  return {
    // What leads up to the bracket is a name or a call, unless it could be a row.
    above: text.slice(0, /[=(:]|\p{L}{2}/u.test(lead) ? lineStart : opening.index),
    rows: rows.map((row) => row.replace(/\s+/g, ' ')),
    listed: !isQuoted,
  };
}

function rowsOf(list: string): string[] {
  if (/["']/.test(list)) return list.split(/["']\s*,\s*["']/);
  return list.split(list.includes(',') ? ';' : /[;\n]/).filter((row) => row.trim());
}

/** Whatever else stands in the same brackets, or in more of them, may be rules or another board. */
function checkFrame(before: string, after: string, isNested: boolean): void {
  if (/[[{]\s*$|\{\s*["']/.test(before.slice(-1000)) || /^[\])}\s,]{0,200}[[{"']/.test(after)) {
    fail('invalid-text', 'The JSON or code must be just a list of rows, with all its brackets');
  }
  if (
    !(isNested ? /^[\])}]/ : /^$|^[)\p{L}]/u).test(after) ||
    /[[\d] *[,\]] *[\d[\]]/.test(after)
  ) {
    fail('invalid-text', 'The JSON or code is cut short, or holds more than one list of rows');
  }
}
