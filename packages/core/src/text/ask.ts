import { askFor, fail, type Reply } from '../base/errors';
import type { Size } from '../base/grid';

/** Refuses a text that could be read in two ways. `doubt` is for players, and names no option. */
export function ask(option: string, doubt: string, replies: readonly Reply[]): never {
  const values = replies.flatMap(({ options }) => JSON.stringify(options[option]) ?? []);
  const message = `${doubt}: set the option ${option} to ${[...new Set(values)].join(' or ')}`;
  askFor(option, message, { doubt, replies });
}

/** The replies that give one option each of these values. */
export function repliesFor(option: string, ...labelled: [unknown, string][]): Reply[] {
  return labelled.map(([value, label]) => ({ label, options: { [option]: value } }));
}

export function sizeReply({ rows, cols }: Size): Reply {
  return { label: `${rows > 1 ? `${rows} rows` : 'One row'} of ${cols}`, options: { rows, cols } };
}

/** The one reading that has the height and width that are known. Asks where several are left. */
export function choose<Reading extends Size>(
  readings: readonly Reading[],
  known: { readonly rows?: number | undefined; readonly cols?: number | undefined },
  doubt: string,
): Reading {
  const fitting = readings.filter(
    ({ rows, cols }) => rows === (known.rows ?? rows) && cols === (known.cols ?? cols),
  );
  const left = fitting.length ? fitting : readings;
  const [first, ...others] = left.filter(
    (one) => one === left.find(({ rows, cols }) => rows === one.rows && cols === one.cols),
  );
  if (!others.length) return first;
  const option = others.some(({ cols }) => cols !== first.cols) ? 'cols' : 'rows';
  ask(option, doubt, [first, ...others].map(sizeReply));
}

export function quote(sign: string): string {
  return sign ? `"${sign.trim().slice(0, 30)}"` : 'A blank cell';
}

export function refuseSize(maxCells: number): never {
  fail('too-large', `The board is past the limit of ${maxCells} cells`);
}
