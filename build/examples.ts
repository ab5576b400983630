// The examples of the manual and of the doc comments, for the tests, the pictures and the guide.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const checkout = join(import.meta.dirname, '..');

/** The TypeScript examples in a page or a source file, whose comments lose their stars. */
export function examplesIn(path: string): string[] {
  const text = readFileSync(join(checkout, path), 'utf8');
  const prose = path.endsWith('.md') ? text : text.replace(/^ +\* ?/gm, '');
  return [...prose.matchAll(/^```tsx?\n(.*?)^```/gms)].map(([, code]) => code);
}

/** The first example on a page of the guide. */
export const exampleIn = (page: string): string => examplesIn(`docs/${page}`)[0];

/** Every example, under a file name that tells where it is from. */
export function allExamples(): [file: string, code: string][] {
  const search = ['grep', '--untracked', '-l', '```ts', '--', '*.md', 'packages'];
  const paths = execFileSync('git', search, { cwd: checkout, encoding: 'utf8' }).trim().split('\n');
  return paths.flatMap((path) =>
    examplesIn(path).map((code, at): [string, string] => [
      `${path.replace(/\W+/g, '_')}_${at}.tsx`,
      code,
    ]),
  );
}
