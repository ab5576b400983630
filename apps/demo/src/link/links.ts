import { MAX_CELLS_ON_SCREEN } from '@lights/react/internal';

export const MAX_CODE_LENGTH = 100_000;

/** The full address of a route, wherever the site is hosted. */
export const addressOf = (route: string): string =>
  `${location.origin}${location.pathname}#${route}`;

export function checkLength(code: string): string {
  if (code.length > MAX_CODE_LENGTH) {
    const limit = MAX_CODE_LENGTH.toLocaleString('en');
    throw new Error(`This puzzle is too large for a link, which holds ${limit} characters at most`);
  }
  return code;
}

export function checkFitsScreen<Board extends object>(board: Board): Board {
  if ('cells' in board && (board.cells as unknown[]).length > MAX_CELLS_ON_SCREEN) {
    const limit = MAX_CELLS_ON_SCREEN.toLocaleString('en');
    throw new Error(`This board is too large to show: the limit is ${limit} cells`);
  }
  return board;
}

export const gameRoute = (code: string): string => `/g/${checkLength(code)}`;

/** `decode` also takes typed boards, but a link holds a code, whose checksum shows a cut. */
export function checkCode(code: string): string {
  if (!/^(toggle|mines|chain|tiles|craps|dice)\d+_[\w-]+$/.test(checkLength(code))) {
    throw new Error('The link was cut short or changed: copy all of it again');
  }
  return code;
}

/** Text as URL-safe base64. */
export function toBase64(text: string): string {
  const bytes = new TextEncoder().encode(text);
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function fromBase64(base64: string): string {
  const binary = atob(base64.replaceAll('-', '+').replaceAll('_', '/'));
  return new TextDecoder().decode(Uint8Array.from(binary, (char) => char.charCodeAt(0)));
}
