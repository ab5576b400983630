import { baseKey } from '@lights/core/internal';
import { attempt } from '../ui/attempt';
import { PREFIX } from './shelf';

/** Whatever else a page stores is a setting, so that no page has to ask to be in a backup. */
const isSetting = (key: string): boolean => !/^(game|result|rounds):/.test(key);

/** What the pickers give. Anything else in a file could make the page call another host. */
const PICKED = new Map([
  ['images', /^(data:image\/[\w+]+;base64,[\w+/=]+)?$/],
  ['colors', /^([#\w ]*|(rgba?|hsla?|hwb|(ok)?l(ab|ch))\([\w .,%/-]*\))$/i],
]);

function namesNoAddress(text: string): boolean {
  let isSafe = true;
  JSON.parse(text, (name, value) => {
    const picked = PICKED.get(name);
    if (picked) isSafe &&= Object.values(value).every((each) => picked.test(`${each ?? ''}`));
    return value;
  });
  return isSafe;
}

/** The text of each setting, by its key less the prefix. None, where storage is blocked. */
export function storedSettings(): Record<string, string> {
  const stored = attempt(() => Object.entries<string>(localStorage)).value ?? [];
  return Object.fromEntries(
    stored
      .filter(([key]) => key.startsWith(PREFIX))
      .map(([key, text]) => [key.slice(PREFIX.length), text])
      .filter(([key]) => isSetting(key)),
  );
}

type Adopted = 'taken' | 'known' | 'unreadable' | 'address' | 'unstored';

function adopt(key: string, text: unknown): Adopted {
  if (!isSetting(key) || typeof text !== 'string') return 'unreadable';
  const { value: isSafe, problem } = attempt(() => namesNoAddress(text));
  if (!isSafe) return problem ? 'unreadable' : 'address';
  if (attempt(() => localStorage.setItem(PREFIX + key, text)).problem) return 'unstored';
  // A shelf that is open hears of it as it would from another tab.
  dispatchEvent(new StorageEvent('storage', { key: PREFIX + key, newValue: text }));
  return 'taken';
}

/** Takes each setting that was not chosen here, and tells what became of each. */
export function adoptSettings(
  theirs: Readonly<Record<string, unknown>>,
): (readonly [key: string, fate: Adopted])[] {
  const chosen = new Set(Object.keys(storedSettings()).map(baseKey));
  return Object.entries(theirs).map(([key, text]) => [
    key,
    chosen.has(baseKey(key)) ? 'known' : adopt(key, text),
  ]);
}
