import { useMemo } from 'react';
import { useStable } from '../game/useStable';
import { compile, formatNumber, type Message } from './message';
import type { LabelSet, LabelSource, LocaleStrings, Phrase, Words } from './phrase';

/** Each string from the site's labels, or else its locale, or else in English. */
export function useLabels<Set extends LabelSet>(set: Set, source: LabelSource): Words<Set> {
  const { kind } = source;
  const given = Object.entries(source.labels ?? {});
  const isFunction = ([, label]: [string, unknown]): boolean => typeof label === 'function';
  // Inline objects must not give new functions on each render: the board would draw every cell.
  const texts = useStable(Object.fromEntries(given.filter((label) => !isFunction(label))));
  const locale = useStable(source.locale);
  const words = useMemo(
    () => resolve(set, { kind, locale, labels: texts }),
    [set, kind, locale, texts],
  );
  const functions = given.filter((label) => isFunction(label) && isPhrase(set[label[0]]));
  return { ...words, ...Object.fromEntries(functions), source } as Words<Set>;
}

function isPhrase(label: LabelSet[string] | undefined): label is Phrase {
  return typeof label === 'object' && 'english' in label;
}

function resolve(set: LabelSet, { kind, locale, labels }: LabelSource): object {
  const lang = locale?.lang ?? 'en';
  const sections = [labels, locale?.[kind], locale?.common] as (LocaleStrings | undefined)[];
  const words = Object.entries(set).map(([name, label]) => {
    const own = sections.find((section) => section?.[name] != null)?.[name];
    if (!isPhrase(label)) {
      return [name, Array.isArray(label) ? [own ?? label].flat() : (own ?? label)];
    }
    const fill = own === undefined ? compile(label.english, 'en') : compile(own as Message, lang);
    return [name, (...args: never) => fill(label.values(...args))];
  });
  const number = (value: number, digits?: number): string => formatNumber(lang, value, digits);
  return { ...Object.fromEntries(words), number };
}
