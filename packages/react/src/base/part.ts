import type { Part } from '@lights/core/internal';

/** An `import()`, kept in a constant. */
export type Load<Module> = () => Promise<Module>;

const parts = new WeakMap<Load<unknown>, Part>();
let retries = 0;

/** The one way to load code later. `atHand` is the module where it needs no loading. */
export function partOf<Module>(load: Load<Module>, atHand?: Module): Part<Module> {
  if (!parts.has(load)) parts.set(load, createPart(load, atHand));
  return parts.get(load) as Part<Module>;
}

/** Runs an `import()`, kept in a constant, such that a call after a failure really tries again. */
export const loadPart = <Module>(load: Load<Module>): Promise<Module> => partOf(load).load();

function createPart<Module>(load: Load<Module>, module: Module | undefined): Part<Module> {
  let loading: Promise<Module> | undefined;
  /** The script that a browser could not fetch, where it said which. */
  let failedScript: string | undefined;

  async function fetchModule(): Promise<Module> {
    try {
      return (part.module ??= await (failedScript ? importAgain<Module>(failedScript) : load()));
    } catch (cause) {
      const { message } = cause as Error;
      loading = undefined;
      failedScript ??= /dynamically imported module: (https?:\S+)/.exec(message)?.[1];
      throw new Error('A part of the game did not load. Check the connection.', { cause });
    }
  }

  const part = { module, load: () => (loading ??= fetchModule()) };
  return part;
}

/** Some browsers remember that an address failed for as long as the page is open. */
function importAgain<Module>(script: string): Promise<Module> {
  const address = new URL(script);
  address.searchParams.set('retry', `${++retries}`);
  return import(/* @vite-ignore */ /* webpackIgnore: true */ address.href);
}
