type Load<Module> = () => Promise<Module>;

const loads = new WeakMap<Load<unknown>, Promise<unknown>>();
/** The script that a browser could not fetch, where it said which. */
const failedScripts = new WeakMap<Load<unknown>, string>();
let retries = 0;

/** Runs an `import()`, kept in a constant, such that a call after a failure really tries again. */
export function loadPart<Module>(load: Load<Module>): Promise<Module> {
  const loading =
    loads.get(load) ??
    fetchPart(load).catch((cause: Error) => {
      loads.delete(load);
      const script = /dynamically imported module: (https?:\S+)/.exec(cause.message)?.[1];
      if (script) failedScripts.set(load, script);
      throw new Error('A part of the game did not load. Check the connection.', { cause });
    });
  loads.set(load, loading);
  return loading as Promise<Module>;
}

async function fetchPart<Module>(load: Load<Module>): Promise<Module> {
  const script = failedScripts.get(load);
  if (!script) return load();
  // Some browsers remember that an address failed for as long as the page is open.
  const address = new URL(script);
  address.searchParams.set('retry', `${++retries}`);
  return import(/* @vite-ignore */ /* webpackIgnore: true */ address.href);
}
