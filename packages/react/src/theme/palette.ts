import { parseToRgba } from 'color2k';

type Rgb = readonly number[];

const BLACK = [0, 0, 0];
const WHITE = [255, 255, 255];

/** WCAG's least contrast for text and for shapes, with a little to spare. */
const TEXT = 4.6;
const SHAPE = 3.1;
/** A board is near white or near black, so that every game's own colours show on it. */
const BOARD = 17;

/** Where each colour starts, on a dark ground and on a light one, and the contrast that it needs. */
const STARTS: Readonly<Record<string, readonly [dark: string, light: string, contrast: number]>> = {
  text: ['#f4f5f9', '#1b1c21', 7],
  muted: ['#adb1bd', '#595b63', TEXT],
  line: ['#777c8c', '#7b7d85', SHAPE],
  accent: ['#ffc53d', '#b83a08', TEXT],
  danger: ['#ff8585', '#b81d1d', TEXT],
  success: ['#5fdc9a', '#126b3a', TEXT],
};

/** A solid colour given by name, in hex, `rgb()` or `hsl()`. Only a browser can read any other. */
export function readColor(color: string | undefined): Rgb | undefined {
  try {
    // The library knows only the forms with commas.
    const commas = `${color}`.replace(/(\d%?)(?:deg)?[\s/]+(?=[\d.])/g, '$1,');
    const [red, green, blue, alpha] = parseToRgba(commas);
    return alpha === 1 ? [red, green, blue] : undefined;
  } catch {
    return undefined;
  }
}

function luminance(color: Rgb): number {
  const [red, green, blue] = color.map((byte) =>
    byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(one: Rgb, other: Rgb): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

const mix = (from: Rgb, to: Rgb, share: number): Rgb =>
  from.map((byte, index) => Math.round(byte + (to[index] - byte) * share));

const toCss = (color: Rgb): string => `rgb(${color.join(',')})`;

const isDark = (color: Rgb): boolean => contrast(color, WHITE) > contrast(color, BLACK);

/** Moves `color` towards `limit`, no further than it takes to stand out on all of `grounds`. */
function standOut(color: Rgb, limit: Rgb, grounds: readonly Rgb[], least: number): Rgb {
  for (let share = 0; share < 1; share += 0.04) {
    const moved = mix(color, limit, share);
    if (grounds.every((ground) => contrast(moved, ground) >= least)) return moved;
  }
  return limit;
}

/** Black or white, whichever reads better on `color`. */
export function inkOn(color: string | undefined): string | undefined {
  const ground = readColor(color);
  return ground && (isDark(ground) ? '#fff' : '#000');
}

/** The tokens that go with a theme's `background`, and with those of its colours that are given. */
export function paletteFor(
  theme: Readonly<Record<string, string | undefined>>,
): Record<string, string | undefined> {
  const background = readColor(theme.background);
  if (!background) return {};
  const dark = isDark(background);
  const [ink, paper] = dark ? [WHITE, BLACK] : [BLACK, WHITE];
  const shaded = mix(background, BLACK, dark ? 0.4 : 0.04);
  const board = readColor(theme.board) ?? standOut(shaded, paper, [ink], BOARD);
  const cell = readColor(theme.cell) ?? mix(board, ink, dark ? 0.16 : 0.1);
  // No text reads on both a light and a dark ground, and the frame's comes first.
  const grounds = [background, board, cell].filter((ground) => isDark(ground) === dark);
  const litStart = readColor(isDark(cell) ? '#ffc53d' : '#d9480f') as Rgb;

  const palette: Record<string, string | undefined> = {
    scheme: dark ? 'dark' : 'light',
    lightest: isDark(board) ? '100' : '55',
    board: toCss(board),
    cell: toCss(cell),
    lit: toCss(standOut(litStart, isDark(cell) ? WHITE : BLACK, [cell], SHAPE)),
  };
  for (const [token, [onDark, onLight, least]] of Object.entries(STARTS)) {
    palette[token] = toCss(
      standOut(readColor(dark ? onDark : onLight) as Rgb, ink, grounds, least),
    );
  }
  palette.onAccent = inkOn(theme.accent ?? palette.accent);
  return palette;
}
