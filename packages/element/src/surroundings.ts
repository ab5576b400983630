import type { Locale } from '@lights/react';
import type { Load } from '../../react/src/base/part';

/** The attributes that a tag also takes from the elements round it. */
export const INHERITED = ['lang', 'data-lights-theme'];

/** Not by `instanceof`, which fails for the shadow roots of another frame. */
const hostOf = (root: Node): Element | undefined =>
  root.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? (root as ShadowRoot).host : undefined;

/** As `closest`, but it looks on past shadow roots. */
export function inherited(element: Element, attribute: string): string | undefined {
  const own = element.closest(`[${attribute}]`)?.getAttribute(attribute);
  const host = hostOf(element.getRootNode());
  return own ?? (host && inherited(host, attribute));
}

export function watchSurroundings(element: Element, observer: MutationObserver): void {
  const root = element.getRootNode();
  observer.observe(root, { subtree: true, attributeFilter: INHERITED });
  const host = hostOf(root);
  if (host) watchSurroundings(host, observer);
}

/** One game's strings in one language. */
export interface Strings {
  readonly default: Locale;
}

export type Locales = Readonly<Record<string, Load<Strings>>>;

export interface Language {
  /** With its region, which decides the look of numbers. */
  readonly lang: string;
  /** English is built in. */
  readonly load?: Load<Strings> | undefined;
}

export function languageOf(element: Element, locales: Locales): Language {
  try {
    // Some publishing systems write "de_AT".
    const tag = new Intl.Locale(inherited(element, 'lang')?.trim().replaceAll('_', '-') || 'en');
    const load = Object.hasOwn(locales, tag.language) ? locales[tag.language] : undefined;
    return { lang: load || tag.language === 'en' ? tag.toString() : 'en', load };
  } catch {
    return { lang: 'en' };
  }
}
