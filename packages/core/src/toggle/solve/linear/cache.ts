const MAX_ENTRIES = 8;
/** Past this weight, only the newest entry is kept. */
const MAX_WORDS = 2_000_000;

/** The newest first. */
const cache: { readonly key: unknown[]; readonly value: unknown; readonly words: number }[] = [];

/** Keeps the work on the last few sets of rules. Keys are compared by their contents. */
export function cached<T>(key: unknown[], build: () => T, wordsIn: (value: T) => number): T {
  const index = cache.findIndex((entry) => sameData(entry.key, key));
  if (index) {
    const [known] = index > 0 ? cache.splice(index, 1) : [];
    makeRoom();
    const value = known ? known.value : build();
    cache.unshift({ key, value, words: wordsIn(value as T) });
  }
  return cache[0].value as T;
}

function makeRoom(): void {
  let words = 0;
  const firstDropped = cache.findIndex((entry, at) => {
    words += entry.words;
    return at + 1 >= MAX_ENTRIES || words > MAX_WORDS;
  });
  if (firstDropped >= 0) cache.length = firstDropped;
}

function sameData(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!Array.isArray(one) || !Array.isArray(other) || one.length !== other.length) return false;
  for (let at = 0; at < one.length; at++) if (!sameData(one[at], other[at])) return false;
  return true;
}
