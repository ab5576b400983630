import { warnOfUnknown, warnOnce } from '../base/warnOfUnknown';
import { cssUrl, isOneValue } from './cssValue';
import { inkOn, paletteFor } from './palette';

/**
 * The names that the `theme` prop takes, for a menu of your own. Each theme meets WCAG 2.2 AA
 * contrast.
 */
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

/**
 * A built-in theme. `light` and `blossom` are light, `auto` is `light` or `dark` as the player's
 * system is set, and the others are dark.
 */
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
] satisfies (keyof ThemeTokens)[];

/**
 * The values of a theme of your own, each as CSS text. A token is also a CSS custom property, so
 * `onAccent` is `--lights-on-accent` in a stylesheet.
 *
 * A misspelt token gets one warning in the console, with the nearest name. So that a player's text
 * is safe here, a value that could reach beyond its own property, such as `red; position: fixed`,
 * is left out with a warning.
 *
 * @example
 * ```tsx
 * import { Minesweeper, type ThemeTokens } from '@lights/react';
 * import '@lights/react/styles.css';
 *
 * const paper: ThemeTokens = { background: '#fff8ec', accent: '#1d5c4b', font: 'Georgia, serif' };
 *
 * export const Game = () => <Minesweeper theme={paper} />;
 * ```
 */
export type ThemeTokens = {
  /**
   * The colour of the frame. The colours that you leave out are worked out from it, all but `felt`:
   * text reaches a contrast of 4.5 on the frame, the board and the buttons, and a lit cell 3
   * against an unlit one. Without it, or where it can be seen through, they keep the surrounding
   * theme's values.
   *
   * A colour given by name, in hex, `rgb()` or `hsl()` is worked out on a server too. Any other,
   * such as `var(--paper)` or `oklch()`, is measured in the browser and followed when it changes.
   * Until then, browsers that have CSS relative colours show a plainer palette, and older ones the
   * surrounding theme's.
   */
  readonly background?: string | undefined;
  /** The colour of the ground on which the cells lie. */
  readonly board?: string | undefined;
  /** The colour of an unlit cell, and of a button. */
  readonly cell?: string | undefined;
  /** The colour of a lit cell, which is one in state 1. */
  readonly lit?: string | undefined;
  /** The colour of the figures, the messages and the names of buttons. */
  readonly text?: string | undefined;
  /** The colour of lesser text, such as the name of a figure. */
  readonly muted?: string | undefined;
  /** The colour of borders and other lines. */
  readonly line?: string | undefined;
  /** The colour of a main button, and of one that is switched on. */
  readonly accent?: string | undefined;
  /** The colour of text on `accent`. */
  readonly onAccent?: string | undefined;
  /** The colour of bad news, such as a loss or an error. */
  readonly danger?: string | undefined;
  /** The colour of good news, such as a win. */
  readonly success?: string | undefined;
  /**
   * The colour of a number tile that can still be added to.
   * @default `success`, or in `slate` a green of its own
   */
  readonly green?: string | undefined;
  /**
   * The colour of a number tile that takes no more.
   * @default `danger`, or in `slate` a red of its own
   */
  readonly red?: string | undefined;
  /** The colour of the cloth under the dice and of the craps table. */
  readonly felt?: string | undefined;
  /** `light` or `dark`, which tells the browser how to draw scrollbars and form fields. */
  readonly scheme?: string | undefined;
  /**
   * How light Big Chain's dots and Minesweeper's numbers may be: `100` suits a dark board, and `55`
   * a light one.
   */
  readonly lightest?: string | undefined;
  /**
   * The font family of all text.
   * @default 'system-ui, sans-serif'
   */
  readonly font?: string | undefined;
  /**
   * How round a cell's corners are. `50%` makes a circle, and `1em` is one cell.
   * @default '18%', or the named theme's own
   */
  readonly radius?: string | undefined;
  /**
   * The margin round each cell, where `1em` is one cell. It is at least 1 px.
   * @default '0.04em'
   */
  readonly gap?: string | undefined;
  /**
   * How far the glow of a lit cell reaches, where `1em` is one cell.
   * @default '0.3em'
   */
  readonly glow?: string | undefined;
  /**
   * How long a light takes to fade. All other motion is timed by it, and `0s` turns motion off.
   * @default '0.28s'
   */
  readonly speed?: string | undefined;
  /**
   * The unit of text and spacing, which `width` and `cellMin` count in by default.
   * @default the page's root font size, kept between 16 and 20 px
   */
  readonly size?: string | undefined;
  /**
   * The game's greatest width. In a narrower parent, the game shrinks to fit.
   * @default 26 to 66 times `size`, by the number of columns
   */
  readonly width?: string | undefined;
  /**
   * The game's greatest height, not counting its panels. The board shrinks to fit it.
   * @default the screen's height
   */
  readonly height?: string | undefined;
  /**
   * The size of the smallest cell. A board that then does not fit scrolls inside its box.
   * @default 1.7 times `size`; down to `size` where a short box then shows every row; with a mouse,
   * down to 18 px where the whole board then shows
   */
  readonly cellMin?: string | undefined;
};

/**
 * The props that set the look of a whole game or a bare board.
 *
 * With a `theme` object, `colors` or `images`, a server's HTML has a `style` attribute on the
 * game's root, so that the first paint is right. A strict Content-Security-Policy blocks and
 * reports that attribute, and script then sets the values after hydration. A named theme or a
 * stylesheet needs no such attribute.
 */
export interface ThemeProps {
  /**
   * The name of a built-in theme, or an object of tokens. Where the object has a `background`, the
   * colours that it leaves out are worked out from that.
   * @default 'dark', or 'slate' for number tiles
   */
  readonly theme?: ThemeName | ThemeTokens | undefined;
  /**
   * A CSS colour for each state of a cell, from state 0. It sets `--lights-color-0` to
   * `--lights-color-19`, and a longer list gets a warning. It also sets `--lights-ink-0` and so on,
   * the colour of the mark on each state in browsers without CSS relative colours.
   */
  readonly colors?: readonly (string | undefined)[] | undefined;
  /**
   * The address of a picture for each state of a cell, from state 0. The picture is shown whole. It
   * sets `--lights-image-0` to `--lights-image-19`, and only dice take a longer list.
   */
  readonly images?: readonly (string | undefined)[] | undefined;
}

/** Warns of a misspelt name or token. */
export function checkTheme(theme: ThemeProps['theme']): void {
  if (!theme) return;
  if (typeof theme === 'string') warnOfUnknown('theme', [theme], THEMES);
  else warnOfUnknown('theme token', Object.keys(theme), TOKENS);
}

/** How many states have a rule in states.css. */
export const STYLED_STATES = 20;

/** Warns of colours or images that no state would show. */
export function checkStates(prop: string, list: ThemeProps['colors']): void {
  if (list?.some((value, state) => value && state >= STYLED_STATES)) {
    warnOnce(`only the first ${STYLED_STATES} ${prop} are used. Draw the rest with renderCell.`);
  }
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
    if (value == null || value === '' || !/^[\w-]+$/.test(token)) return;
    if (!isOneValue(`${value}`)) return warnOnce(`${token} is left out: it is not one CSS value.`);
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
