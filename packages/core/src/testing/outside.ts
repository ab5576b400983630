import { existsSync, readFileSync } from 'node:fs';

/** Published data from `../shared/data`, which is no part of the project. Skip without it. */
export function outsideData(name) {
  const path = `../shared/data/${name}`;
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
}
