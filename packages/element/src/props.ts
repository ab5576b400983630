export type ValueKind = 'boolean' | 'number' | 'string' | 'list' | 'object' | 'function';

/** What a prop takes. The build reads this from the component's types. */
export interface Prop {
  readonly kinds: readonly ValueKind[];
  /** The only strings that it takes, where there is such a list. */
  readonly words?: readonly string[] | undefined;
}

const WANTED: Record<ValueKind, string> = {
  boolean: 'true or false',
  number: 'a number',
  string: 'text',
  list: 'a JSON list, such as ["a", 1]',
  object: 'a JSON object, such as {"name": "value"}',
  function: 'a function',
};

export const attributeOf = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

/**
 * Each way to write these props, with the prop that it means. A template may have `storage-key`,
 * and HTML makes `storagekey` of the `storageKey` that a server wrote.
 */
export function spellingsOf(names: readonly string[]): Map<string, string> {
  // `onchange` is the browser's own.
  const spell = (name: string): string[] =>
    /^on[A-Z]/.test(name) ? [name] : [name, attributeOf(name), name.toLowerCase()];
  return new Map(names.flatMap((name) => spell(name).map((spelling) => [spelling, name])));
}

export const hasAttribute = (name: string, { kinds }: Prop): boolean =>
  name !== 'session' && kinds.some((kind) => kind !== 'function');

const kindOf = (value: unknown): ValueKind =>
  Array.isArray(value) || ArrayBuffer.isView(value) ? 'list' : (typeof value as ValueKind);

/** The value that an attribute's text stands for. What it cannot read stays text, for `checkProp`. */
export function readAttribute(name: string, { kinds, words }: Prop, text: string): unknown {
  if (kinds.includes('boolean') && ['', attributeOf(name)].includes(text)) return true;
  // Such as a seed: "1.0" and "1" are two.
  if (kinds.includes('string') && !words && !/^\s*[[{]/.test(text)) return text;
  if (kinds.includes('number') && text.trim() && Number.isFinite(Number(text))) return Number(text);
  try {
    const value: unknown = JSON.parse(text);
    return value !== null && kinds.includes(kindOf(value)) ? value : text;
  } catch {
    return text;
  }
}

function adviceFor(name: string, value: unknown): string {
  if (typeof value === 'string' && value.includes('[object Object]')) {
    return '. Load the tags before the framework that sets it';
  }
  return name === 'locale' ? '. To choose a language, set lang' : '';
}

export function checkProp(name: string, { kinds, words }: Prop, value: unknown): void {
  const isUnknownWord = typeof value === 'string' && words && !words.includes(value);
  if (kinds.includes(kindOf(value)) && !isUnknownWord) return;
  const wanted = kinds.map((kind) =>
    kind === 'string' && words ? `one of ${words.join(', ')}` : WANTED[kind],
  );
  const given = typeof value === 'string' ? `"${value.slice(0, 80)}"` : `this ${kindOf(value)}`;
  const advice = adviceFor(name, value);
  throw new Error(`${attributeOf(name)} must be ${wanted.join(', or ')}, not ${given}${advice}`);
}
