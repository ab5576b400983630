import { browserslistToTargets, bundleAsync } from 'lightningcss';
import { readFileSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { TAGS, type Kind } from '../packages/element/src/tags.ts';
import { browsers } from './floor.ts';

/** The toggle puzzle's files that a grid of lamps does without. They are the last of its styles. */
const isOfVariant = (file: string): boolean =>
  /toggle.(places|layouts|dials|switches)\.css$/.test(file);

const SOURCE = 'packages/react/src';
const ENTRY = `${SOURCE}/styles.css`;

const folderOf = (file: string): string => relative(SOURCE, file).split(sep)[0];

/** The stylesheet, or some of its files, with the prefixes that the oldest browsers need. */
export async function bundleStyles(keeps: (file: string) => boolean = () => true): Promise<string> {
  const { code } = await bundleAsync({
    filename: ENTRY,
    minify: true,
    targets: browserslistToTargets(browsers),
    resolver: {
      read: (file) => (file === ENTRY || keeps(file) ? readFileSync(file, 'utf8') : ''),
    },
  });
  return code.toString();
}

/** One game's styles, for its tag's shadow root. */
export async function stylesOfTag(kind: Kind): Promise<string> {
  const needed = kind === 'craps' ? [kind, 'dice'] : [kind];
  const others = Object.keys(TAGS).filter((other) => !needed.includes(other));
  const css = await bundleStyles((file) => !others.includes(folderOf(file)) && !isOfVariant(file));
  return css.replace(/(?<=^|\})(:where\(:root,):host,([^{]*)\{([^}]*)\}/g, letPageTokensIn);
}

export const stylesOfVariants = (): Promise<string> => bundleStyles(isOfVariant);

/**
 * Defaults on `:host` would hide the tokens that a page sets further out. So the host only notes
 * what it inherits, and the element within it fills the gaps.
 */
function letPageTokensIn(_rule: string, start: string, end: string, body: string): string {
  const token = /--lights-([\w-]+):([^;]+)/g;
  const noted = body.replace(token, '--page-$1:var(--lights-$1)');
  const filled = body.replace(token, '--lights-$1:var(--page-$1,$2)');
  return `:host{${noted}}:where([data-in-tag]){${filled}}${start}${end}{${body}}`;
}
