import { browserslistToTargets, bundleAsync } from 'lightningcss';
import { readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { TAGS, type Kind } from '../packages/element/src/tags.ts';
import { browsers } from './floor.ts';

/** The stylesheet, with the prefixes that the oldest browsers need, less some folders' files. */
export async function bundleStyles(without: readonly string[] = []): Promise<string> {
  const { code } = await bundleAsync({
    filename: 'packages/react/src/styles.css',
    minify: true,
    targets: browserslistToTargets(browsers),
    resolver: {
      read: (file) => (without.includes(basename(dirname(file))) ? '' : readFileSync(file, 'utf8')),
    },
  });
  return code.toString();
}

/** One game's styles, for its tag's shadow root. */
export async function stylesOfTag(kind: Kind): Promise<string> {
  const needed = kind === 'craps' ? [kind, 'dice'] : [kind];
  const css = await bundleStyles(Object.keys(TAGS).filter((other) => !needed.includes(other)));
  return css.replace(/(?<=^|\})(:where\(:root,):host,([^{]*)\{([^}]*)\}/g, letPageTokensIn);
}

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
