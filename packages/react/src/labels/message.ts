/**
 * The text of a label that has values to fill in, or a {@link Choice} among such texts. A
 * placeholder such as `{row}` is replaced by the value of that name, and stays as it is written
 * where the label has no such value.
 */
export type Message = string | Choice;

/**
 * Picks one of several texts by a value, as for plural forms. It takes the key that equals the
 * value, or else the number's plural form in the language (`zero`, `one`, `two`, `few` or `many`),
 * or else `other`. Each text may be another choice.
 *
 * @example
 * ```ts
 * import type { Choice } from '@lights/react';
 *
 * export const ended: Choice = {
 *   by: 'dotsLeft',
 *   0: 'Spotless!',
 *   one: 'One dot got away.',
 *   other: '{dotsLeft} dots got away.',
 * };
 * ```
 */
export interface Choice {
  /** The name of the value that picks the text. */
  readonly by: string;
  /** The text for every value that no other key matches. */
  readonly other: Message;
  /** The text for one value, such as `0` or `true`, or for one plural form, such as `few`. */
  readonly [key: string]: Message;
}

/** A number that is shown with exactly so many decimals. */
export interface Decimal {
  readonly number: number;
  readonly digits: number;
}

/** The values that a label's placeholders and choices can name. */
export type Values = Readonly<
  Record<string, string | number | boolean | Decimal | readonly number[] | undefined>
>;

export function isMessage(data: unknown): data is Message {
  if (typeof data === 'string') return true;
  const { by, other } = (data ?? {}) as Partial<Choice>;
  return (
    typeof by === 'string' &&
    other !== undefined &&
    Object.values(data as Choice).every((text) => text === undefined || isMessage(text))
  );
}

export const decimal = (number: number, digits: number): Decimal => ({ number, digits });

const numberFormats = new Map<string, Intl.NumberFormat>();

export function formatNumber(lang: string, number: number, digits?: number): string {
  // The same in every language, and a large board names thousands of cells.
  if (digits === undefined && Number.isInteger(number) && number >= 0 && number < 1000) {
    return `${number}`;
  }
  const key = `${lang} ${digits}`;
  const format =
    numberFormats.get(key) ??
    new Intl.NumberFormat(lang, {
      // As on the board. The default for Arabic also differs between a server and a browser.
      numberingSystem: 'latn',
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    });
  numberFormats.set(key, format);
  return format.format(number);
}

/** Joins items as the language does. In English, a narrow list has no "and". */
export function formatList(
  lang: string,
  items: readonly string[],
  style?: Intl.ListFormatStyle,
): string {
  return new Intl.ListFormat(lang, { style }).format(items);
}

/** Reads a message once, and gives the function that fills it in. */
export function compile(message: Message, lang: string): (values: Values) => string {
  return typeof message === 'object' ? compileChoice(message, lang) : compileText(message, lang);
}

function compileText(text: string, lang: string): (values: Values) => string {
  // Every second part is the name of a placeholder.
  const parts = text.split(/\{(\w+)\}/);
  return (values) => {
    let filled = parts[0];
    for (let index = 1; index < parts.length; index += 2) {
      const name = parts[index];
      filled += Object.hasOwn(values, name) ? show(values[name], lang) : `{${name}}`;
      filled += parts[index + 1];
    }
    return filled;
  };
}

function show(value: Values[string], lang: string): string {
  if (typeof value === 'number') return formatNumber(lang, value);
  if (typeof value !== 'object') return `${value ?? ''}`;
  if ('digits' in value) return formatNumber(lang, value.number, value.digits);
  const numbers = value.map((number) => formatNumber(lang, number));
  return formatList(lang, numbers, 'narrow');
}

function compileChoice({ by, ...texts }: Choice, lang: string): (values: Values) => string {
  const given = Object.entries(texts).filter(([, text]) => text !== undefined);
  const cases = new Map(given.map(([key, text]) => [key, compile(text, lang)]));
  const hasPlurals = ['zero', 'one', 'two', 'few', 'many'].some((form) => cases.has(form));
  let plurals: Intl.PluralRules | undefined;

  function formOf(value: Values[string]): string {
    if (!hasPlurals) return 'other';
    if (typeof value === 'object' && 'digits' in value) {
      // The decimals that are shown count: "1 throw", but "1.0 throws".
      const { number, digits } = value;
      const shown = { minimumFractionDigits: digits, maximumFractionDigits: digits };
      return new Intl.PluralRules(lang, shown).select(number);
    }
    plurals ??= new Intl.PluralRules(lang);
    return plurals.select(Number(value));
  }

  return (values) => {
    const value = values[by];
    const fill = cases.get(`${value}`) ?? cases.get(formOf(value)) ?? cases.get('other');
    return fill?.(values) ?? '';
  };
}
