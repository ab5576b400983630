import { expect, test } from 'vitest';
import ar from '../locales/ar';
import ru from '../locales/ru';
import { compile, decimal } from './message';

test('a choice takes the value itself, then its plural form, then other', () => {
  const fill = compile({ by: 'n', 0: 'none', one: 'a mine', other: '{n} mines' }, 'en');
  expect([0, 1, 2, 1000].map((n) => fill({ n }))).toEqual([
    'none',
    'a mine',
    '2 mines',
    '1,000 mines',
  ]);
});

test('Russian and Arabic count as they should', () => {
  const say = (locale, counts) =>
    counts.map((count) =>
      compile(locale.toggle.changesMany, locale.lang)({ count }).replace(/^\S+ |\.$/g, ''),
    );
  expect(say(ru, [1, 3, 11, 21, 25])).toEqual([
    '1 клетку',
    '3 клетки',
    '11 клеток',
    '21 клетку',
    '25 клеток',
  ]);
  expect(say(ar, [1, 2, 3, 11, 103])).toEqual([
    'خانة واحدة',
    'خانتين',
    '3 خانات',
    '11 خانة',
    '103 خانات',
  ]);
});

test('a decimal chooses as it is shown, and digits in text as their number', () => {
  const choice = { by: 'n', one: '{n} one', other: '{n} other' };
  expect(compile(choice, 'en')({ n: decimal(1, 1) })).toBe('1.0 other');
  expect(compile(choice, 'fr')({ n: decimal(1.5, 1) })).toBe('1,5 one');
  expect(compile(choice, 'en')({ n: '1' })).toBe('1 one');
});

test('a list is joined as the language does', () => {
  const join = (lang) => compile('{queue}', lang)({ queue: [1, 2, 3] });
  expect(['en', 'ja'].map(join)).toEqual(['1, 2, 3', '1、2、3']);
});

test('a placeholder that is not offered stays as it is written', () => {
  expect(compile('{n} {toString}', 'en')({ n: 1 })).toBe('1 {toString}');
});
