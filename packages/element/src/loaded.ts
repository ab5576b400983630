import { loadPart } from '@lights/react';

export type Load<Module> = () => Promise<Module>;

const loaded = new Map<Load<unknown>, unknown>();

/** What an `import()` gave, once `fetchPart` has run it. */
export const moduleOf = <Module>(load: Load<Module>): Module | undefined =>
  loaded.get(load) as Module;

export async function fetchPart(load: Load<unknown> | undefined): Promise<void> {
  if (load) loaded.set(load, await loadPart(load));
}
