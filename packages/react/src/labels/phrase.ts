import type { Message, Values } from './message';

/** A label with values to fill in, as {@link phrase} makes it. A view calls it as a function. */
export interface Phrase<Args extends unknown[] = never> {
  /**
   * Turns the label's arguments into named values: texts, numbers, booleans or lists of numbers. A
   * site that replaces the label with a function gets the same arguments.
   */
  readonly values: (...args: Args) => Values;
  /** The text that is used where neither `labels` nor `locale` has one. */
  readonly english: Message;
}

/**
 * Makes a label with values to fill in, for the `labels` of a game of your own. A site can then
 * translate or replace it with plain text, and its numbers are written as the language writes them.
 *
 * @param values Turns the label's arguments into the named values that its text can use.
 * @param english The English text, with placeholders, or a {@link Choice} among texts.
 *
 * @example
 * ```ts
 * import { phrase } from '@lights/react';
 *
 * export const labels = {
 *   board: 'Sliding puzzle',
 *   // A view calls it as `labels.left(3)`.
 *   left: phrase((count: number) => ({ count }), {
 *     by: 'count',
 *     one: 'One tile to go.',
 *     other: '{count} tiles to go.',
 *   }),
 * };
 * ```
 */
export function phrase<Args extends unknown[]>(
  values: (...args: Args) => Values,
  english: Message,
): Phrase<Args> {
  return { values, english };
}

/** A game's strings in English, by name. */
export type LabelSet = Readonly<Record<string, string | readonly string[] | Phrase>>;

export function isPhrase(label: LabelSet[string] | undefined): label is Phrase {
  return typeof label === 'object' && 'english' in label;
}

/**
 * What the `labels` prop takes: a replacement for any of a game's strings, by name.
 * `@lights/react/locales/en` has every name with its English text. Labels are shown as text, never
 * as HTML.
 *
 * - A plain label, such as `undo`, takes a string.
 * - A label with values, such as `position`, takes a {@link Message} or a function that returns a
 *   string.
 * - A list, such as `instructions` or the toggle puzzle's remarks, takes a string or a list of any
 *   length.
 *
 * `null` counts as left out. Any other value that does not fit, such as a number or a choice with
 * no `other`, is left out with a warning in the console.
 */
export type Labels<Set> = {
  readonly [Name in keyof Set]?:
    | (Set[Name] extends Phrase<infer Args>
        ? Message | ((...args: Args) => string)
        : Set[Name] extends string
          ? string
          : string | readonly string[])
    | undefined;
};

export type LocaleStrings = Readonly<Record<string, Message | readonly string[] | undefined>>;

/**
 * A language, as plain data for the `locale` prop. What it leaves out stays English.
 *
 * Beside `lang` and `dir`, it has sections of strings. `common` has those that all games share, and
 * `daily` those of the daily's panel. Each game reads the section named by its `kind` first:
 * `toggle`, `mines`, `chain`, `dice`, `craps`, `tiles`, or that of a game of your own.
 *
 * To translate everything, start from `@lights/react/locales/en`, and keep the words for toolbar
 * buttons and the craps table short.
 *
 * @example
 * ```tsx
 * import { TogglePuzzle, type Locale } from '@lights/react';
 * import de from '@lights/react/locales/de';
 * import '@lights/react/styles.css';
 *
 * const swiss: Locale = { ...de, lang: 'de-CH' };
 *
 * export const Game = () => <TogglePuzzle locale={swiss} />;
 * ```
 */
export interface Locale {
  /**
   * A language tag, such as `de` or `de-CH`. `Intl` picks the plural forms, the lists and the look
   * of numbers by it. Digits are 0 to 9 in every language, and a craps chip shows `25K` where the
   * language's own short form does not fit.
   */
  readonly lang: string;
  /**
   * `rtl` for a language that is written from right to left.
   * @default the page's direction
   */
  readonly dir?: string | undefined;
  /** A section of strings. */
  readonly [section: string]: LocaleStrings | string | undefined;
}

/** Where a game's strings come from. */
export interface LabelSource {
  readonly kind: string;
  readonly locale?: Locale | undefined;
  readonly labels?: object | undefined;
}

/** The strings as a game uses them: in the right language, with each phrase as a function. */
export type Words<Set> = {
  readonly [Name in keyof Set]: Set[Name] extends Phrase<infer Args>
    ? (...args: Args) => string
    : Set[Name] extends string
      ? string
      : readonly string[];
} & {
  /** Formats a number in the language, with so many decimals if `digits` is given. */
  readonly number: (value: number, digits?: number) => string;
  /** Joins items as the language does. In English, a narrow list has no "and". */
  readonly list: (items: readonly string[], style?: 'long' | 'narrow') => string;
  /** The language's tag, which `Intl` is sure to take. */
  readonly lang: string;
  /** For `useLabels`, in a part that loads later with strings of its own. */
  readonly source: LabelSource;
};
