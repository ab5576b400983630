import { fail, isLightsError } from './errors';
import { hash, type RandomState } from './random';

/*
 * Every game's code is `<kind><version>_<body><checksum>` in URL-safe characters of six bits each.
 * The checksum covers all that stands before it, so a code that was cut short or mistyped is
 * refused before any of it is read.
 */
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const CHECKSUM_LENGTH = 5;
const VERSION = '1';
const HEADER = /^([a-z]+)(\d+)_/;
/** A link, with what may be a code in its query or its fragment. */
const LINK = /^\s*\w+:\/\/[^?#\s]*(?=[?#])\S*?[#/=]([a-z]+\d+_[\w\s-]*)/;

/** The most characters that any reader takes. */
export const MAX_TEXT_LENGTH = 8_000_000;

export interface CodeWriter {
  /** A whole number from 0 to 2⁵³ − 1. Small ones take less room. */
  number(value: number): void;
  /** Numbers from 0 to `max`, packed. The reader must know their count and `max`. */
  cells(values: ArrayLike<number>, max: number): void;
  text(value: string): void;
}

export interface CodeReader {
  number(): number;
  cells(count: number, max: number): number[];
  text(): string;
}

export function writeCode(kind: string, write: (writer: CodeWriter) => void): string {
  const digits: string[] = [];
  let pending = 0;
  let pendingBits = 0;
  const put = (value: number, width: number): void => {
    for (let bit = width - 1; bit >= 0; bit--) {
      pending = (pending << 1) | ((value >>> bit) & 1);
      if (++pendingBits < 6) continue;
      digits.push(DIGITS[pending]);
      pending = pendingBits = 0;
    }
  };
  const number = (value: number): void => {
    for (; value >= 16; value = Math.floor(value / 16)) put(16 + (value % 16), 5);
    put(value, 5);
  };
  write({
    number,
    cells(values, max) {
      const width = widthOf(max);
      for (let index = 0; index < values.length; index++) put(values[index], width);
    },
    text(value) {
      number(value.length);
      for (let index = 0; index < value.length; index++) number(value.charCodeAt(index));
    },
  });
  if (pendingBits) put(0, 6 - pendingBits);
  const code = `${kind}${VERSION}_${digits.join('')}`;
  return code + checksum(code);
}

/** `read` must still check what it reads: a stranger can write a right checksum too. */
export function readCode<T>(kind: string, text: string, read: (reader: CodeReader) => T): T {
  const body = openCode(kind, text);
  let position = 0;
  const need = (bits: number): void => {
    if (position + bits > body.length * 6) fail('invalid-text', 'The code ends too soon');
  };
  const take = (width: number): number => {
    need(width);
    let value = 0;
    for (const end = position + width; position < end; position++) {
      value = value * 2 + ((body[Math.floor(position / 6)] >> (5 - (position % 6))) & 1);
    }
    return value;
  };
  const number = (): number => {
    for (let value = 0, scale = 1; scale < 2 ** 53; scale *= 16) {
      const group = take(5);
      value += (group % 16) * scale;
      if (group < 16) return value;
    }
    fail('invalid-text', 'The code holds a number that is too large');
  };
  const list = <Item>(count: number, leastBits: number, readItem: () => Item): Item[] => {
    need(count * leastBits);
    const items: Item[] = [];
    while (items.length < count) items.push(readItem());
    return items;
  };
  const reader: CodeReader = {
    number,
    cells(count, max) {
      const width = widthOf(max);
      return list(count, width, () => take(width));
    },
    text: () => list(number(), 5, () => String.fromCharCode(number())).join(''),
  };
  const result = asText(() => read(reader));
  if (body.length * 6 - position >= 6) fail('invalid-text', 'The code goes on past its end');
  return result;
}

/** Runs a reader: what would be a bad option from a caller is bad text from a code or a file. */
export function asText<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!isLightsError(error) || error.code !== 'invalid-option') throw error;
    fail('invalid-text', error.message);
  }
}

export function writeRandom(writer: CodeWriter, state: RandomState): void {
  writer.cells(state, 2 ** 32 - 1);
}

export function readRandom(reader: CodeReader): RandomState {
  return reader.cells(4, 2 ** 32 - 1);
}

/** People paste the whole link that a game was shared by. */
const withoutLink = (text: string): string => LINK.exec(text)?.[1] ?? text;

/** Whether `text` starts as some game's code does, or links to one, rather than being another format. */
export function isCode(text: string): boolean {
  return /^\s*(toggle|mines|chain|dice|craps|tiles)\d+_/.test(withoutLink(text));
}

/** For a reader that has found no game in `text`: where that is a link, no board was meant. */
export function refuseLink(text: string): void {
  if (/^\s*\w+:\/\/\S*\s*$/.test(text)) fail('invalid-text', 'This link holds no code of a game');
}

/** Every reader of text starts here. */
export function checkText(text: unknown): string {
  if (typeof text !== 'string') fail('invalid-text', `Expected text, not ${typeof text}`);
  if (text.length > MAX_TEXT_LENGTH) {
    fail('too-large', `The text is past the limit of ${MAX_TEXT_LENGTH} characters`);
  }
  return text;
}

function openCode(kind: string, text: string): Uint8Array {
  // Mail programs fold long lines.
  const code = withoutLink(checkText(text)).replace(/\s/g, '');
  refuseLink(code);
  if (!isCode(code)) fail('invalid-text', `This is not a ${kind} code`);
  const [header, codeKind, version] = HEADER.exec(code) as RegExpExecArray;
  if (codeKind !== kind) fail('invalid-text', `This is a ${codeKind} code, not a ${kind} code`);
  if (version !== VERSION) fail('invalid-text', 'This code comes from a newer version of Lights');
  const signed = code.slice(0, -CHECKSUM_LENGTH);
  if (signed + checksum(signed) !== code || /[^\w-]/.test(code)) {
    fail('invalid-text', 'The code was cut short or changed: copy all of it again');
  }
  return Uint8Array.from(signed.slice(header.length), (digit) => DIGITS.indexOf(digit));
}

function checksum(text: string): string {
  const sum = hash(text);
  return Array.from({ length: CHECKSUM_LENGTH }, (_, at) => DIGITS[(sum >>> (at * 6)) & 63]).join(
    '',
  );
}

function widthOf(max: number): number {
  return Math.max(1, 32 - Math.clz32(max));
}
