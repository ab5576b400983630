import { join } from 'node:path';
import type { Alias } from 'vite';

const packages = join(import.meta.dirname, '../packages');

const sourcesFor = (host: string): Alias[] => [
  { find: /^@lights\/react\/core(\/.*)?$/, replacement: `${packages}/core/src$1` },
  { find: /^@lights\/(core|react)(\/.*)?$/, replacement: `${packages}/$1/src$2` },
  { find: '#host', replacement: `${packages}/react/src/host/${host}.ts` },
];

/** Points the packages' names at their sources, so that pages and stories need no build first. */
export const sources = sourcesFor('browser');

/** The same for tests that run in Node. */
export const sourcesInNode = sourcesFor('elsewhere');
