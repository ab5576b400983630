import { checkFields } from './check';
import { hash } from './random';

/** Deep equality of plain data, whatever the order of its keys. An undefined field is no field. */
export function equal(a: unknown, b: unknown): boolean {
  if (a === b || Object.is(a, b)) return true;
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return false;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => equal(item, b[index]));
  }
  const left = a as Record<string, unknown>;
  const right = b as Record<string, unknown>;
  return (
    Object.keys(left).every((key) => equal(left[key], right[key])) &&
    Object.keys(right).every((key) => key in left || right[key] === undefined)
  );
}

const fingerprints = new WeakMap<object, number>();

/** A hash of a state that does not depend on the order of its fields, which a database may change. */
export function fingerprint(state: object): number {
  checkFields('The state', state);
  const known = fingerprints.get(state);
  if (known !== undefined) return known;
  const print = hash(JSON.stringify(inOrder(state)));
  fingerprints.set(state, print);
  return print;
}

function inOrder(data: unknown): unknown {
  if (!data || typeof data !== 'object') return data;
  if (Array.isArray(data)) return data.map(inOrder);
  return Object.entries(data)
    .filter(([, value]) => value !== undefined)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, value]) => [key, inOrder(value)]);
}
