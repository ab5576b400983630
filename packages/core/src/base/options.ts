import leven from 'leven';
import { refuse } from './check';
import { fail } from './errors';

/** What people write for an option whose real name is spelt quite differently. */
const MEANT = new Map([
  ['size', 'rows'],
  ['height', 'rows'],
  ['width', 'cols'],
  ['columns', 'cols'],
  ['rows', 'size'],
  ['cols', 'size'],
  ['difficulty', 'level'],
  ['colors', 'colorCount'],
  ['dice', 'count'],
  ['faces', 'sides'],
]);

/** The name that takes the fewest edits to reach from a misspelt one. */
export function nearestTo(wrong: string, names: readonly string[]): string | undefined {
  return names.map(String).sort((one, other) => leven(wrong, one) - leven(wrong, other))[0];
}

/** Whether `wrong` is so near to `name` that it must be a slip of the keys. */
export const isSlipFor = (wrong: string, name: string): boolean =>
  leven(wrong, name) <= name.length / 4;

/**
 * Throws `invalid-option` where `options` is no object, or holds a name that is not among `names`.
 * The message suggests the nearest name. An option that is `undefined` counts as not given.
 *
 * To let callers spread a state into the options, list its fields, `kind` among them, as
 * `stateFields`. Options that have a `kind` may then have those too.
 */
export function checkOptionNames(
  options: unknown,
  names: readonly string[],
  stateFields: readonly string[] = [],
): void {
  if (!options || typeof options !== 'object' || Array.isArray(options)) {
    refuse('options', 'an object', options);
  }
  if (!Array.isArray(names)) refuse('The names of the options', 'a list', names);
  const isState = 'kind' in options && stateFields.includes('kind');
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined || names.includes(name)) continue;
    if (isState && stateFields.includes(name)) continue;
    const meant = MEANT.get(name);
    const shown = name.slice(0, 40);
    const nearest = meant && names.includes(meant) ? meant : nearestTo(shown, names);
    fail(
      'invalid-option',
      `There is no option "${shown}". Did you mean "${nearest}"? The options are ${names.join(', ')}`,
    );
  }
}
