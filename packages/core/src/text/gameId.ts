import { tidy } from './tidy';

/** An ID of Simon Tatham's Puzzles: `PARAMETERS:DESCRIPTION`, or `PARAMETERS#SEED`. */
export interface GameId {
  readonly cols: number;
  readonly rows: number;
  /** Whether it gives both sides. One alone makes a square. */
  readonly hasHeight: boolean;
  /** The parameters after the size, in lower case. His programs skip those that they do not know. */
  readonly settings: string;
  /** In lower case. A seed has none. */
  readonly description: string | undefined;
}

const SIZE = String.raw`(?:^|\D)(\d{1,9})(?: {0,9}[x×] {0,9}(\d{1,9})(?![\dy]))?`;
const SETTINGS = String.raw`([a-z][a-z\d.+-]{0,40})?`;
const PARAMETERS = new RegExp(String.raw`${SIZE}${SETTINGS}\s*$`);
const SEED = new RegExp(String.raw`${SIZE}${SETTINGS}#\S+$`);

/** Finds an ID alone, or at the end of a link or a message. */
export function findGameId(pasted: string): GameId | undefined {
  if (!/[:#%：＃]/.test(pasted)) return undefined;
  const text = tidy(pasted)
    .replace(/%(3a|2c|23)/gi, decodeURIComponent)
    .replace(/["']/g, '')
    .toLowerCase()
    .trim();
  // No description holds a colon, but a link or a title may.
  const colon = text.lastIndexOf(':');
  const described = colon > 0 && PARAMETERS.exec(text.slice(Math.max(0, colon - 100), colon));
  const match = described || SEED.exec(text.slice(-200));
  if (!match) return undefined;
  const [, width, height, settings = ''] = match;
  return {
    cols: Number(width),
    rows: Number(height ?? width),
    hasHeight: height !== undefined,
    settings,
    // A sentence or a link's brackets may end after it.
    description: described ? text.slice(colon + 1).replace(/[.)>]{1,3}$/, '') : undefined,
  };
}
