import { useAnswer, type Locale } from '@lights/react';
import { loadPart } from '@lights/react/internal';
import { capital } from '../ui/words';

const FILES = import.meta.glob<Locale>('@lights/react/locales/[a-z][a-z].ts', {
  import: 'default',
});

const LOADERS = Object.fromEntries(
  Object.entries(FILES).map(([path, load]) => [path.slice(-'xx.ts'.length, -'.ts'.length), load]),
);

const ownName = (code: string): string =>
  capital(new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code);

/** Each language's name for itself, by its code. */
export const LANGUAGES: Readonly<Record<string, string>> = Object.fromEntries(
  ['en', ...Object.keys(LOADERS)].map((code) => [code, ownName(code)]),
);

export const loadLocale = (code: string): Promise<Locale> => loadPart(LOADERS[code]);

/** A language's strings, once they have come. English, and a code that is not known, have none. */
export function useLocale(code: string): { locale?: Locale; problem?: string } {
  const { answer, error } = useAnswer(Object.hasOwn(LOADERS, code) && code, loadLocale);
  const problem = error && 'That language could not be loaded, so the preview is in English.';
  return { locale: answer, problem };
}
