const importers = new Map<string, string>();

/** `new Worker` refuses a script from another origin, but a script of the page's own may import it. */
export function startWorker({ href, origin }: URL, options: WorkerOptions): Worker {
  if (origin === location.origin) return new Worker(href, options);
  const source = new Blob([`import ${JSON.stringify(href)};`], { type: 'text/javascript' });
  const importer = importers.get(href) ?? URL.createObjectURL(source);
  importers.set(href, importer);
  return new Worker(importer, options);
}
