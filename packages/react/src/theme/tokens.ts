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

/** Each token is a CSS custom property: `onAccent` is `--lights-on-accent`. */
export type ThemeTokens = {
  readonly [
    Token in
      | 'background'
      | 'board'
      | 'cell'
      | 'lit'
      | 'text'
      | 'muted'
      | 'line'
      | 'accent'
      | 'onAccent'
      | 'danger'
      | 'success'
      | 'green'
      | 'red'
      | 'scheme'
      | 'lightest'
      | 'font'
      | 'radius'
      | 'gap'
      | 'glow'
      | 'speed'
      | 'size'
      | 'width'
      | 'height'
      | 'cellMin'
  ]?: string;
};

export interface ThemeProps {
  /** A theme's name, or tokens to lay over the default theme. @default 'dark' */
  readonly theme?: ThemeName | ThemeTokens;
  /** A CSS colour for each state, from state 0. Sets `--lights-color-0` and so on. */
  readonly colors?: readonly (string | undefined)[];
  /** An image's URL for each state, from state 0. Sets `--lights-image-0` and so on. */
  readonly images?: readonly (string | undefined)[];
}

/** Only for the browser, which takes each value as one property's: it cannot reach another. */
export function tokenStyle({ theme, colors, images }: ThemeProps): Record<string, string> {
  const style: Record<string, string> = {};
  if (typeof theme === 'object') {
    for (const [token, value] of Object.entries(theme)) {
      style[`--lights-${token.replace(/[A-Z]/g, '-$&').toLowerCase()}`] = value;
    }
  }
  colors?.forEach((color, state) => color && (style[`--lights-color-${state}`] = color));
  images?.forEach((image, state) => {
    if (!image) return;
    // Left relative, a URL in a custom property would be taken from the stylesheet's folder.
    const { href } = Object.assign(document.createElement('a'), { href: image });
    style[`--lights-image-${state}`] = `url(${JSON.stringify(href)})`;
  });
  return style;
}
