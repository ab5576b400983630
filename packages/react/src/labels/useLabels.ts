import { useMemo } from 'react';
import { commonLabels, type AllLabels } from './common';
import { useStable } from '../base/useStable';
import { warnOnce } from '../base/warnOfUnknown';
import { compile, formatList, formatNumber, isMessage, type Message } from './message';
import {
  isPhrase,
  type Labels,
  type LabelSet,
  type LabelSource,
  type Locale,
  type LocaleStrings,
  type Words,
} from './phrase';

/** The language of a board or a whole game. */
export interface LanguageProps<Set> {
  /**
   * The language, such as the default export of `@lights/react/locales/de`. It also sets `lang` and
   * `dir` on the game's root.
   * @default English
   */
  readonly locale?: Locale | undefined;
  /**
   * Replaces any of the game's strings, by name. A string that it leaves out comes from `locale`,
   * or else is English.
   */
  readonly labels?: Labels<AllLabels<Set>> | undefined;
}

/** A game's strings, with those that all games share. */
export function useWords<Set extends LabelSet>(
  set: Set,
  kind: string,
  { locale, labels }: LanguageProps<Set>,
): Words<AllLabels<Set>> {
  const all = useMemo(() => ({ ...commonLabels, ...set }), [set]);
  return useLabels(all, { kind, locale, labels }) as Words<AllLabels<Set>>;
}

/** Each string from the site's labels, or else its locale, or else in English. */
export function useLabels<Set extends LabelSet>(set: Set, source: LabelSource): Words<Set> {
  const { kind, labels } = source;
  // Inline objects must not give new functions on each render: the board would draw every cell.
  const texts = useStable(
    Object.entries(labels ?? {}).filter(([name, data]) => {
      if (fits(set[name], data)) return true;
      // A part that loads later checks its own labels.
      if (set[name] && data != null && !isFunctionFor(set[name], data)) {
        warnOnce(`the label ${name} is left out: it is no text, list or choice that fits.`);
      }
      return false;
    }),
  );
  const locale = useStable(source.locale);
  const words = useMemo(
    () => resolve(set, { kind, locale, labels: Object.fromEntries(texts) }),
    [set, kind, locale, texts],
  );
  return useMemo(() => {
    const functions = Object.entries(labels ?? {}).filter(([name, data]) =>
      isFunctionFor(set[name], data),
    );
    return { ...words, ...Object.fromEntries(functions), source: { kind, locale, labels } };
  }, [set, words, kind, locale, labels]) as Words<Set>;
}

const isFunctionFor = (label: LabelSet[string] | undefined, data: unknown): boolean =>
  typeof data === 'function' && isPhrase(label);

/** Whether data can stand for a label. What cannot is passed over, as if it were left out. */
function fits(label: LabelSet[string] | undefined, data: unknown): boolean {
  if (isPhrase(label)) return isMessage(data);
  const lines: unknown[] = Array.isArray(label) && Array.isArray(data) ? data : [data];
  return lines.every((line) => typeof line === 'string');
}

function languageOf(locale: Locale | undefined): string {
  try {
    return Intl.getCanonicalLocales(locale?.lang.replaceAll('_', '-'))[0] ?? 'en';
  } catch {
    return 'en';
  }
}

/** As `useLabels` outside a render, but it passes over labels that are functions. */
export function resolve<Set extends LabelSet>(
  set: Set,
  { kind, locale, labels }: LabelSource,
): Omit<Words<Set>, 'source'> {
  const lang = languageOf(locale);
  const words = Object.entries(set).map(([name, label]) => {
    // A game's own phrase has other placeholders than the frame's of the same name.
    const replacesCommon =
      isPhrase(label) && name in commonLabels && label !== (commonLabels as LabelSet)[name];
    const own = [labels, locale?.[kind], replacesCommon ? undefined : locale?.common]
      .map((section) => (section as LocaleStrings | undefined)?.[name])
      .find((data) => fits(label, data));
    if (!isPhrase(label)) {
      return [name, Array.isArray(label) ? [own ?? label].flat() : (own ?? label)];
    }
    const fill = own === undefined ? compile(label.english, 'en') : compile(own as Message, lang);
    return [name, (...args: never) => fill(label.values(...args))];
  });
  return {
    ...Object.fromEntries(words),
    lang,
    number: (value: number, digits?: number) => formatNumber(lang, value, digits),
    list: (items: string[], style?: Intl.ListFormatStyle) => formatList(lang, items, style),
  };
}
