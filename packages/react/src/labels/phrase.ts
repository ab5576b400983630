import type { Message, Values } from './message';

/** A label with blanks to fill. */
export interface Phrase<Args extends unknown[] = never> {
  /** Names the placeholders. A label that is given as a function gets these same arguments. */
  readonly values: (...args: Args) => Values;
  readonly english: Message;
}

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

/** What a site may give in place of some of them. */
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

/** A language, as plain data. What it leaves out stays English. */
export interface Locale {
  /** A BCP 47 tag. It picks the plural forms and the look of numbers. */
  readonly lang: string;
  /** @default the page's */
  readonly dir?: string | undefined;
  /** `common` holds the strings that all games share, and each game's `kind` its own. */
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
