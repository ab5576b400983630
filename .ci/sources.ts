import { join } from 'node:path';
import type { Alias } from 'vite';

const packages = join(import.meta.dirname, '../packages');

/** Points the packages' names at their sources, so that tests and stories need no build first. */
export const sources: Alias[] = [
  { find: /^@lights\/(core|react)(\/.*)?$/, replacement: `${packages}/$1/src$2` },
];
