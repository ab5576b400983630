import { range } from '@lights/core/internal';
import { describe, expect, test } from 'vitest';
import { offeredBy } from '../../../../build/placeholders';
import { isMessage } from '../labels/message';
import { isPhrase } from '../labels/phrase';
import { LABEL_SETS } from './sets';
import en from './en';

const files = import.meta.glob('./??.ts', { eager: true, import: 'default' });
const LOCALES = Object.entries(files).map(([file, locale]) => [file.slice(2, 4), locale]);

const FORMS = ['zero', 'one', 'two', 'few', 'many'];
const LABELS = Object.entries(LABEL_SETS).flatMap(([kind, set]) =>
  Object.entries(set).map(([name, label]) => ({ kind, name, label, path: `${kind}.${name}` })),
);
const PHRASES = LABELS.filter(({ label }) => isPhrase(label));

const placeholdersOf = (text) => [...text.matchAll(/\{(\w+)\}/g)].map(([, name]) => name);

/** Each text of a message, with the keys that lead to it. */
function casesOf(message, keys = {}) {
  if (typeof message === 'string') return [{ text: message, keys }];
  const { by, ...cases } = message;
  return Object.entries(cases).flatMap(([key, next]) => casesOf(next, { ...keys, [by]: key }));
}

function choicesOf(message) {
  return typeof message === 'string' ? [] : [message, ...Object.values(message).flatMap(choicesOf)];
}

function textFor(message, keys) {
  return typeof message === 'string'
    ? message
    : textFor(message[keys[message.by]] ?? message.other, keys);
}

test('there is a file for each language', () => {
  expect(LOCALES.map(([lang]) => lang).join(' ')).toBe('ar de en es fr ja pt ru zh');
});

test('en has every file of labels', () => {
  const modules = import.meta.glob(['../*/**/{labels,*Labels}.ts', '!../labels/*'], {
    eager: true,
  });
  for (const [file, module] of Object.entries(modules)) {
    const kind = file.split('/')[1].replace('frame', 'common');
    const [, set] = Object.entries(module).find(([name]) => name.endsWith('Labels'));
    expect(Object.keys(en[kind]), file).toEqual(expect.arrayContaining(Object.keys(set)));
  }
});

describe.each(LOCALES)('%s', (lang, locale) => {
  test('is plain data that names its language', () => {
    expect(JSON.parse(JSON.stringify(locale))).toStrictEqual(locale);
    expect([locale.lang, locale.dir]).toEqual([lang, lang === 'ar' ? 'rtl' : undefined]);
  });

  test('has exactly the English names', () => {
    const paths = Object.entries(locale)
      .filter(([, section]) => typeof section === 'object')
      .flatMap(([kind, section]) => Object.keys(section).map((name) => `${kind}.${name}`));
    const english = LABELS.map(({ path }) => path);
    expect({
      missing: english.filter((path) => !paths.includes(path)),
      unknown: paths.filter((path) => !english.includes(path)),
    }).toEqual({ missing: [], unknown: [] });
  });

  test('gives text for text, and a list for a list', () => {
    for (const { kind, name, label, path } of LABELS.filter((each) => !isPhrase(each.label))) {
      const own = locale[kind][name];
      expect(Array.isArray(own), path).toBe(Array.isArray(label));
      for (const line of [own].flat()) expect(line, path).toMatch(/^[^{}#]+$/);
    }
  });

  test('uses only the values that a phrase offers', () => {
    for (const { kind, name, label, path } of PHRASES) {
      const own = locale[kind][name];
      expect(isMessage(own), path).toBe(true);
      for (const { text, keys } of casesOf(own)) {
        const used = [...placeholdersOf(text), ...Object.keys(keys)];
        expect(offeredBy(label), path).toEqual(expect.arrayContaining(used));
        expect(text.replace(/\{\w+\}/g, ''), path).not.toMatch(/[{}#]/);
      }
    }
  });

  test('tells apart what English does, and drops no placeholder', () => {
    // A locale numbers the ninth colour in `colorName`, and a button's state needs no [+] or [−].
    const differing = ['chain.cell', 'chain.colorName', 'mines.settings'];
    for (const { kind, name, label, path } of PHRASES) {
      if (differing.includes(path)) continue;
      const cases = casesOf(label.english).filter(
        ({ keys }) => !Object.values(keys).includes('one'),
      );
      const texts = cases.map(({ keys }) => textFor(locale[kind][name], keys));
      expect(new Set(texts).size, path).toBe(new Set(cases.map(({ text }) => text)).size);
      cases.forEach(({ text }, at) => {
        expect(placeholdersOf(texts[at]), path).toEqual(
          expect.arrayContaining(placeholdersOf(text)),
        );
      });
    }
  });

  test('has every plural form of its language wherever it has one', () => {
    const rules = new Intl.PluralRules(lang);
    const needed = FORMS.filter((form) => range(200).some((count) => rules.select(count) === form));
    const plurals = PHRASES.flatMap(({ kind, name, path }) =>
      choicesOf(locale[kind][name]).map((choice) => [path, FORMS.filter((form) => form in choice)]),
    ).filter(([, forms]) => forms.length);
    expect(plurals.length > 0).toBe(needed.length > 0);
    for (const [path, forms] of plurals) expect(forms, path).toEqual(needed);
  });
});
