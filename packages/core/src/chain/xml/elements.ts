import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { checkCount } from '../../check';
import { checkText } from '../../code';
import { fail } from '../../errors';

/** More than any file that `toXml` writes. A tag takes far more memory than its text. */
const MAX_TAGS = 500_000;

/** The parser expands no declared entity and fetches nothing. */
export function parseRoot(text: string): XmlElement {
  // The parser's own handling of carriage returns takes quadratic time.
  const xml = checkText(text).replace(/\r\n?/g, '\n').trim();
  if (xml.split('<', MAX_TAGS + 2).length > MAX_TAGS + 1) {
    fail('too-large', `The XML is past the limit of ${MAX_TAGS} tags`);
  }
  let root: XmlElement;
  try {
    root = parseXml(xml).root as XmlElement;
  } catch (error) {
    // It recurses, so its only other error is a full stack, which each browser names differently.
    if (!(error instanceof XmlError)) fail('too-large', 'The XML is nested too deeply');
    const cause = error.message.slice(0, 200).split('\n')[0];
    fail('invalid-text', `The XML is broken: ${cause}`);
  }
  if (nameOf(root) !== 'ROOT') {
    fail('invalid-text', `A Big Chain file starts with <ROOT>, not <${nameOf(root)}>`);
  }
  return root;
}

/** Any other element is refused: to skip a mistyped `<BALL>` would lose its dot. */
export function childrenOf(parent: XmlElement, ...allowed: string[]): XmlElement[] {
  const children = parent.children.filter((node) => node instanceof XmlElement);
  const stray = children.find((child) => !allowed.includes(nameOf(child)));
  if (stray) fail('invalid-text', `<${nameOf(stray)}> does not belong in <${nameOf(parent)}>`);
  return children;
}

/** The child of each of these names, where there is one. */
export function partsOf(parent: XmlElement, ...names: string[]): (XmlElement | undefined)[] {
  const children = childrenOf(parent, ...names);
  return names.map((name) => {
    const [part, second] = children.filter((child) => nameOf(child) === name);
    if (second) fail('invalid-text', `<${nameOf(parent)}> has more than one <${name}>`);
    return part;
  });
}

/** Letter case is free, as in an element's name: to skip `SCORE` would lose the score. */
export function attributeOf({ attributes }: XmlElement, name: string): string | undefined {
  const isSame = (written: string): boolean => written.toLowerCase() === name.toLowerCase();
  return attributes[name] ?? attributes[Object.keys(attributes).find(isSame) ?? name];
}

export function textOf(element: XmlElement, attribute: string): string {
  const text = attributeOf(element, attribute)?.trim();
  return text || fail('invalid-text', `A <${nameOf(element)}> has no ${attribute}`);
}

/** With no `fallback`, the attribute must be there. */
export function numberOf(element: XmlElement, attribute: string, fallback?: number): number {
  if (fallback !== undefined && attributeOf(element, attribute) === undefined) return fallback;
  const text = textOf(element, attribute);
  const value = /^\d+$/.test(text) ? Number(text) : text;
  return checkCount(`${attribute} of <${nameOf(element)}>`, value);
}

function nameOf(element: XmlElement): string {
  return element.name.slice(0, 40).toUpperCase();
}
