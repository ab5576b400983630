import { browserslistToTargets, bundle } from 'lightningcss';
import { mkdirSync, writeFileSync } from 'node:fs';
import type { Kind } from '../packages/element/src/tags.ts';
import { stylesheets } from './exports.ts';
import { browsers } from './floor.ts';

/** A stylesheet with all that it imports, and the prefixes that the oldest browsers need. */
function bundleStyles(path: string): string {
  const { code } = bundle({
    filename: `packages/react/src/${path}`,
    minify: true,
    targets: browserslistToTargets(browsers),
  });
  // A stylesheet is read in its page's encoding, which need not be UTF-8.
  return code
    .toString()
    .replace(/\P{ASCII}/gu, (sign) => `\\${sign.codePointAt(0)?.toString(16)} `);
}

/** Writes each stylesheet, and the empty module that Jest gets for any of them. */
export function writeStyles(dist: string): void {
  mkdirSync(`${dist}/styles`, { recursive: true });
  for (const path of stylesheets) writeFileSync(`${dist}/${path}`, bundleStyles(path));
  writeFileSync(`${dist}/cjs/styles.js`, '');
}

/** One game's styles, for its tag's shadow root. */
export function stylesOfTag(kind: Kind): string {
  const css = bundleStyles(`styles/${kind}.css`);
  return css.replace(/(:where\(:root,):host,([^{]*)\{([^}]*)\}/g, letPageTokensIn);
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
