import { warnOfUnknown } from '../base/warnOfUnknown';
import { cssUrl, isOneValue } from './cssValue';
import { inkOn, paletteFor } from './palette';

export const THEMES = [
  'dark',
  'light',
  'auto',
  'neon',
  'ocean',
  'terminal',
  'blossom',
  'slate',
] as const;

export type ThemeName = (typeof THEMES)[number];

const TOKENS = [
  'background',
  'board',
  'cell',
  'lit',
  'text',
  'muted',
  'line',
  'accent',
  'onAccent',
  'danger',
  'success',
  'green',
  'red',
  'felt',
  'scheme',
  'lightest',
  'font',
  'radius',
  'gap',
  'glow',
  'speed',
  'size',
  'width',
  'height',
  'cellMin',
] as const;

/** Each token is a CSS custom property: `onAccent` is `--lights-on-accent`. */
export type ThemeTokens = { readonly [Token in (typeof TOKENS)[number]]?: string | undefined };

export interface ThemeProps {
  /** A theme's name, or tokens. Colours left out follow from `background`, if given. @default 'dark' */
  readonly theme?: ThemeName | ThemeTokens | undefined;
  /** A CSS colour for each state, from state 0. Sets `--lights-color-0` and so on. */
  readonly colors?: readonly (string | undefined)[] | undefined;
  /** An image's URL for each state, from state 0. Sets `--lights-image-0` and so on. */
  readonly images?: readonly (string | undefined)[] | undefined;
}

/** Warns of a misspelt name or token. */
export function checkTheme(theme: ThemeProps['theme']): void {
  if (!theme) return;
  if (typeof theme === 'string') warnOfUnknown('theme', [theme], THEMES);
  else warnOfUnknown('theme token', Object.keys(theme), TOKENS);
}

interface Setting {
  /** The background as the browser measured it, where `readColor` cannot read it. */
  readonly ground?: string | undefined;
  /** Makes an image's address absolute. */
  readonly resolve?: ((address: string) => string) | undefined;
}

/** The props as custom properties. A value that could reach beyond its own property is left out. */
export function tokenStyle(
  { theme, colors, images }: ThemeProps,
  { ground, resolve }: Setting = {},
): Record<string, string> {
  const style: Record<string, string> = {};

  function set(token: string, value: string | undefined): void {
    if (value == null || value === '' || !/^[\w-]+$/.test(token) || !isOneValue(`${value}`)) return;
    style[`--lights-${token.replace(/[A-Z]/g, '-$&').toLowerCase()}`] = value;
  }

  if (theme && typeof theme === 'object') {
    const palette = paletteFor({ ...theme, background: ground ?? theme.background });
    for (const [token, value] of [palette, theme].flatMap(Object.entries)) set(token, value);
  }
  colors?.forEach((color, state) => {
    if (!color) return;
    set(`color-${state}`, color);
    set(`ink-${state}`, inkOn(color));
  });
  images?.forEach((image, state) => {
    if (image) style[`--lights-image-${state}`] = cssUrl(resolve?.(image) ?? `${image}`);
  });
  return style;
}
