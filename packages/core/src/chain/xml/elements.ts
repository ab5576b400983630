import { parseXml, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml';
import { getEncoding } from 'encoding-sniffer/sniffer';
import { checkCount } from '../../base/check';
import { checkText, MAX_TEXT_LENGTH } from '../../base/code';
import { askFor, fail } from '../../base/errors';
import { checkBytes, type Bytes } from '../../text/bytes';

// Browsers and Node both have it, but the core is typed for neither.
declare const TextDecoder: new (
  encoding: string,
  options: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

/** Those that `toXml` writes, in lower case. */
const ATTRIBUTES: Readonly<Record<string, readonly string[]>> = {
  ROOT: ['rows', 'cols', 'colorcount', 'score', 'scoring'],
  BEFORE: ['score'],
  COL: ['x', 'cnt'],
  BALL: ['x', 'y', 'id', 'color'],
};

/** More than any file that `toXml` writes. A tag takes far more memory than its text. */
const MAX_TAGS = 500_000;

export function decodeFile(file: Bytes, given: string | undefined): string {
  const bytes = checkBytes(file, 'an XML file', 4 * MAX_TEXT_LENGTH);
  const encoding = given ?? getEncoding(bytes, { defaultEncoding: 'utf-8' });
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const doubt = `The file is not in the encoding ${encoding}: save it as UTF-8`;
    askFor(
      'encoding',
      `${doubt}, or set the option encoding to the file's own, such as 'iso-8859-1'`,
      { doubt, replies: [] },
    );
  }
}

/** The parser expands no declared entity and fetches nothing. */
export function parseRoot(text: string): XmlElement {
  // The parser's own handling of carriage returns takes quadratic time.
  const xml = checkText(text).replace(/\r\n?/g, '\n').trim();
  if (xml.includes('\0')) refuseUndecoded();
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
  checkAttributes(parent);
  const children = parent.children.filter((node) => node instanceof XmlElement);
  const stray = children.find((child) => !allowed.includes(nameOf(child)));
  if (stray) fail('invalid-text', `<${nameOf(stray)}> does not belong in <${nameOf(parent)}>`);
  for (const node of parent.children) {
    // A tag that lost its "<" is well-formed text.
    if (node instanceof XmlText && /[>=]/.test(node.text)) {
      const shown = node.text.trim().slice(0, 60);
      fail('invalid-text', `The text '${shown}' in <${nameOf(parent)}> is a tag without its "<"`);
    }
  }
  return children;
}

/** To skip a misspelt attribute would lose its value. Those of a namespace are not ours. */
function checkAttributes(element: XmlElement): void {
  const name = nameOf(element);
  const known = ATTRIBUTES[name] ?? [];
  const seen = new Set<string>();
  for (const written of Object.keys(element.attributes)) {
    const attribute = written.toLowerCase();
    if (/:|^xmlns$/.test(attribute)) continue;
    if (seen.has(attribute)) fail('invalid-text', `<${name}> has the attribute ${attribute} twice`);
    if (!known.includes(attribute)) {
      const advice = known.length ? `it may have ${known.join(', ')}` : 'it has none';
      fail(
        'invalid-text',
        `The attribute "${written.slice(0, 40)}" does not belong in <${name}>: ${advice}`,
      );
    }
    seen.add(attribute);
  }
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
  const value = attributes[name] ?? attributes[Object.keys(attributes).find(isSame) ?? name];
  // Two names that differ only in a lost letter would become one.
  if (value?.includes('\ufffd')) refuseUndecoded();
  return value;
}

function refuseUndecoded(): never {
  fail(
    'invalid-text',
    'The file was read in the wrong encoding, and letters were lost: open the file itself, or save it as UTF-8',
  );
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
