import type { Locale } from '@lights/react';
import type { Load } from '../../react/src/base/part';

/** The attributes that a tag also takes from the elements round it. */
export const INHERITED = ['lang', 'data-lights-theme'];

/** As `closest`, but it looks on past shadow roots. */
export function inherited(element: Element, attribute: string): string | undefined {
  const own = element.closest(`[${attribute}]`)?.getAttribute(attribute);
  const root = element.getRootNode();
  return own ?? (root instanceof ShadowRoot ? inherited(root.host, attribute) : undefined);
}

export function watchSurroundings(element: Element, observer: MutationObserver): void {
  const root = element.getRootNode();
  observer.observe(root, { subtree: true, attributeFilter: INHERITED });
  if (root instanceof ShadowRoot) watchSurroundings(root.host, observer);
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
