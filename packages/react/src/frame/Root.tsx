import type { Size } from '@lights/core';
import { forwardRef, useImperativeHandle, useRef, useState, type HTMLAttributes } from 'react';
import { useHydrated } from '../base/useHydrated';
import { spanOf } from '../board/span';
import type { Locale } from '../labels/phrase';
import { readColor } from '../theme/palette';
import { checkStates, checkTheme, tokenStyle, type ThemeProps } from '../theme/tokens';
import { useGround } from '../theme/useGround';

/** Theming props, and whatever a `div` takes. */
export interface OuterProps
  extends
    ThemeProps,
    Omit<HTMLAttributes<HTMLDivElement>, 'onChange' | 'defaultValue' | 'children'> {}

/** What {@link Root} takes: these, the theming props, and whatever a `div` takes. */
export interface RootProps extends OuterProps, Pick<HTMLAttributes<HTMLDivElement>, 'children'> {
  /** Names the game to its stylesheet, as `data-game`. */
  readonly kind: string;
  /** The rows and columns of the board inside, from which the element's width follows. */
  readonly size?: Size | undefined;
  /** The language, which sets the element's `lang` and `dir`. */
  readonly locale?: Locale | undefined;
}

/** Left relative, a URL in a custom property would be taken from the stylesheet's folder. */
const absolute = (href: string): string =>
  Object.assign(document.createElement('a'), { href }).href;

/**
 * The outermost element of a board, which carries its theme and its size. Every game and bare board
 * has one already. Put one round a {@link Board} that is no game. It needs `styles/common.css`, or
 * any game's stylesheet.
 *
 * @example
 * ```tsx
 * import { Board, Root, type Draw } from '@lights/react';
 *
 * const size = { rows: 1, cols: 5 };
 * const draw: Draw<string> = (letter) => ({ children: <b>{letter}</b> });
 *
 * export function Word() {
 *   return (
 *     <Root kind="word" size={size} theme="ocean">
 *       <Board {...size} cells={[...'LIGHT']} draw={draw} aria-label="A word" data-plain />
 *     </Root>
 *   );
 * }
 * ```
 */
export const Root = forwardRef<HTMLDivElement, RootProps>(function Root(
  { kind, size, locale, theme, colors, images, className = '', style, ...rest },
  ref,
) {
  const root = useRef<HTMLDivElement>(null);
  useImperativeHandle(ref, () => root.current as HTMLDivElement, []);
  const hydrated = useHydrated();
  const [restyled, setRestyled] = useState(hydrated);
  checkTheme(theme);
  checkStates('colors', colors);
  // Dice draw their own images, however many.
  if (kind !== 'dice') checkStates('images', images);
  const background = typeof theme === 'object' ? theme?.background : undefined;
  const unread = background && !readColor(background) ? background : undefined;
  const ground = useGround(root, restyled ? unread : undefined);
  const resolve = hydrated ? absolute : undefined;
  const styles = { ...tokenStyle({ theme, colors, images }, { ground, resolve }), ...style };
  const isStyled = Object.keys(styles).length > 0;
  // A strict Content-Security-Policy blocks a server's style attribute, but not a script's. So
  // after hydration the styles are taken off and, before the next paint, put on again.
  const restyling = isStyled && hydrated && !restyled;
  // As a layout effect, of which React 18 warns on a server.
  useImperativeHandle(restyling ? () => setRestyled(true) : null, () => null);
  return (
    <div
      lang={locale?.lang}
      dir={locale?.dir}
      {...rest}
      ref={root}
      // With a class, unlike an attribute's value, a browser passes over other games' rules at once.
      className={`lights lights-game-${kind} ${className}`}
      data-game={kind}
      data-classed={!!className || undefined}
      {...(size && spanOf(size))}
      data-lights-theme={typeof theme === 'string' ? theme : undefined}
      data-ground={unread && (ground ? 'measured' : 'unknown')}
      style={restyling || !isStyled ? undefined : styles}
    />
  );
});
