import type { Contents } from '../player/main';

const escapeHtml = (text: string): string =>
  text.replace(/[&"'<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Whatever a puzzle holds, its file calls no host. */
const POLICY =
  "default-src 'none'; img-src data: blob:; style-src 'unsafe-inline'; script-src 'unsafe-inline' blob:";

export const titleOf = ({ name }: { readonly name?: string | undefined }): string =>
  name || 'A puzzle';

/** One HTML file that holds the game and all that it needs. */
export function pageOf(contents: Contents, player: { script: string; styles: string }): string {
  const { scene, locale } = contents.props;
  return `<!doctype html>
<html lang="${escapeHtml(locale?.lang ?? 'en')}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${escapeHtml(titleOf(scene))}</title>
<style>${player.styles}</style>
<div id="app"></div>
<noscript>This puzzle needs JavaScript. Open the file in a web browser.</noscript>
<script type="application/json" id="puzzle">${JSON.stringify(contents).replaceAll('<', '\\u003c')}</script>
<script>${player.script}</script>
</html>
`;
}

export function iframeOf(address: string, title: string, height: number): string {
  const size = `width="640" height="${height}" style="max-width: 100%; border: 0"`;
  return `<iframe src="${escapeHtml(address)}" title="${escapeHtml(title)}" ${size}></iframe>`;
}
