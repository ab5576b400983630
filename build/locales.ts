// Splits each language by game, so that a tag fetches its own strings alone.
import { build } from 'esbuild';
import { TAGS, type Kind } from '../packages/element/src/tags.ts';
import { languages } from './exports.ts';

/** A locale is plain data. */
async function readLocale(lang: string): Promise<Record<string, object>> {
  const entryPoints = [`packages/react/src/locales/${lang}.ts`];
  const { outputFiles } = await build({ entryPoints, bundle: true, format: 'esm', write: false });
  const address = `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`;
  return ((await import(address)) as { default: Record<string, object> }).default;
}

const importOf = (lang: string, part: string): string =>
  `() => import('lights:strings/${lang}-${part}')`;

/** The source of a table that has, by language, the `import()` of one game's strings. */
export function localesOf(kind: Kind): string {
  const translated = languages.filter((lang) => lang !== 'en');
  return `{${translated.map((lang) => `${lang}: ${importOf(lang, kind)}`).join()}}`;
}

/** The source of a module such as `de-mines`. */
export async function stringsModule(name: string): Promise<string> {
  const [lang, kind] = name.split('-');
  const sections = Object.entries(await readLocale(lang));
  const own = Object.fromEntries(sections.filter(([key]) => key === kind || !(key in TAGS)));
  return `export default ${JSON.stringify(own)};`;
}
