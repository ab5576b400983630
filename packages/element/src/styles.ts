export const HOST_CSS = `
:host { display: block; min-width: 0 }
:host([hidden]) { display: none }
[part='message'] { padding: 0.75em 1em; border: 1px solid; border-radius: 0.5em; overflow-wrap: anywhere }
[part='message'] button { margin-inline-start: 0.5em; min-height: 44px; font: inherit }`;

const sheets = new Map<string, CSSStyleSheet>();

const styled = new WeakMap<ShadowRoot, readonly string[]>();

/** A Content-Security-Policy lets an adopted sheet through, and all tags of a game share one. */
export function addStyles(root: ShadowRoot, css: string): void {
  const added = styled.get(root) ?? [];
  if (added.includes(css)) return;
  styled.set(root, [...added, css]);
  // Safari has them from 16.4.
  if (!root.adoptedStyleSheets) {
    root.append(Object.assign(document.createElement('style'), { textContent: css }));
    return;
  }
  let sheet = sheets.get(css);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
