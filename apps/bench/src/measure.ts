import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** How long `work` takes, in milliseconds. */
export function time(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The median time of so many runs. */
export function typicalTime(work: () => unknown, runs: number): number {
  return median(Array.from({ length: runs }, () => time(work)));
}

/** A clock of the time spent on a core, whatever else the machine is doing. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** How many games a suite plays: `GAMES=100000 npm run bench -- mines`. */
export function gameCount(usual: number): number {
  const count = Number(process.env.GAMES ?? usual);
  if (!Number.isInteger(count) || count < 2) throw new Error('GAMES must be a whole number from 2');
  return count;
}

/** Half the width of the 95% interval of the mean. */
export function margin(values: readonly number[]): number {
  const middle = mean(values);
  return 1.96 * Math.sqrt(mean(values.map((value) => (value - middle) ** 2)) / (values.length - 1));
}

export function median(values: readonly number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function formatMs(ms: number): string {
  const [value, unit] = ms < 1 ? [ms * 1000, 'µs'] : ms < 1000 ? [ms, 'ms'] : [ms / 1000, 's'];
  return `${Number(value.toPrecision(3))} ${unit}`;
}

/** Prints a Markdown table, ready for docs/performance.md. */
export function printTable(
  title: string,
  head: readonly string[],
  rows: readonly (readonly (string | number)[])[],
): void {
  const lines = [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`);
  console.log(`\n## ${title}\n\n${lines.join('\n')}`);
}

export function verdict(met: boolean): string {
  return met ? 'met' : 'MISSED';
}

/** The path of outside data or a peer's source, or `undefined`, with a notice, if it is absent. */
export function outsideFile(name: string): string | undefined {
  const path = resolve('../shared', name);
  if (existsSync(path)) return path;
  console.log(`\nSkipped: this part needs ../shared/${name}`);
  return undefined;
}

export function outsideData<T>(name: string): T | undefined {
  const path = outsideFile(`data/${name}`);
  return path ? (JSON.parse(readFileSync(path, 'utf8')) as T) : undefined;
}
