import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';

/** Writes a source file, formatted as the rest of the project is. */
export async function writeSource(file: string, source: string): Promise<void> {
  writeFileSync(file, await format(source, { ...(await resolveConfig(file)), filepath: file }));
}
