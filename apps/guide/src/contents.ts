// The guide's pages, in the groups and the order of the README's table.
import { readFileSync } from 'node:fs';

export interface Link {
  readonly title: string;
  readonly url: string;
}

export interface Group {
  readonly title: string;
  readonly links: readonly Link[];
}

const rows = readFileSync('README.md', 'utf8').matchAll(/^\| (.+?) \| (\[.+) \|$/gm);

export const CONTENTS: readonly Group[] = [...rows].map(([, title, links]) => ({
  title,
  links: [...links.matchAll(/\[(.+?)\]\((?:docs\/)?(.+?)\.md\)/g)].map(([, text, page]) => ({
    title: text,
    url: `${page.toLowerCase()}.html`,
  })),
}));
