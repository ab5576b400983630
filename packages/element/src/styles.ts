export const HOST_CSS = `
:host { display: block; min-width: 0 }
:host([hidden]) { display: none }
[data-drawn] { display: contents; pointer-events: none }
[part='message'] { padding: 0.75em 1em; border: 1px solid; border-radius: 0.5em; overflow-wrap: anywhere }
[part='message'] button { margin-inline-start: 0.5em; min-height: 44px; font: inherit }`;

/**
 * Moves a named theme out to the tag itself. There it wins over the tokens that the tag inherits,
 * and gives way to those that the page sets on the tag.
 */
export const withThemeOnHost = (css: string, theme: string | undefined): string =>
  css.replace(/:where\([^{]*/g, (selector) =>
    selector.includes(`[data-lights-theme=${theme}]`) ? ':host' : selector,
  );

/** A sheet serves only the document that it was made for. */
const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/**
 * A Content-Security-Policy lets an adopted sheet through, and all tags of a game and a theme share
 * one. A tag that moves to another document loses its sheets, so call this each time that it is shown.
 */
export function setStyles(root: ShadowRoot, css: string): void {
  const page = root.ownerDocument;
  // Safari has them from 16.4.
  if (!root.adoptedStyleSheets) {
    const style = root.querySelector('style') ?? root.appendChild(page.createElement('style'));
    if (style.textContent !== css) style.textContent = css;
    return;
  }
  if (!page.defaultView) return;
  const known = sheets.get(page) ?? new Map<string, CSSStyleSheet>();
  sheets.set(page, known);
  let sheet = known.get(css);
  if (!sheet) {
    sheet = new page.defaultView.CSSStyleSheet();
    sheet.replaceSync(css);
    known.set(css, sheet);
  }
  if (root.adoptedStyleSheets.includes(sheet)) return;
  const ours = [...known.values()];
  root.adoptedStyleSheets = [
    sheet,
    ...root.adoptedStyleSheets.filter((each) => !ours.includes(each)),
  ];
}
