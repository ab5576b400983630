/** `given` over `own`. Where both handle an event, the given handler runs first. */
export function mergeProps<Own extends object, Given extends object>(
  own: Own,
  given?: Given,
): Own & Given {
  const merged = { ...own } as Record<string, unknown>;
  for (const [name, value] of Object.entries(given ?? {})) {
    const ours = merged[name];
    if (typeof ours === 'function' && typeof value === 'function') {
      merged[name] = (event: unknown) => {
        value(event);
        ours(event);
      };
    } else merged[name] = value ?? ours;
  }
  return merged as Own & Given;
}
