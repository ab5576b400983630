import type { Size } from '@lights/core';
import { forwardRef, useImperativeHandle, useRef, useState, type HTMLAttributes } from 'react';
import { useHydrated } from '../base/useHydrated';
import { spanOf } from '../board/span';
import type { Locale } from '../labels/phrase';
import { readColor } from '../theme/palette';
import { checkTheme, tokenStyle, type ThemeProps } from '../theme/tokens';
import { useGround } from '../theme/useGround';

/** Theming props, and whatever a `div` takes. */
export interface OuterProps
  extends
    ThemeProps,
    Omit<HTMLAttributes<HTMLDivElement>, 'onChange' | 'defaultValue' | 'children'> {}

export interface RootProps extends OuterProps, Pick<HTMLAttributes<HTMLDivElement>, 'children'> {
  /** Names the game to its stylesheet, as `data-game`. */
  readonly kind: string;
  /** The board's size, from which the game's width follows. Without it a `Board` fits 26 units. */
  readonly size?: Size | undefined;
  /** Sets `lang` and `dir`. */
  readonly locale?: Locale | undefined;
}

/** Left relative, a URL in a custom property would be taken from the stylesheet's folder. */
const absolute = (href: string): string =>
  Object.assign(document.createElement('a'), { href }).href;

/** The outermost element of a game or a bare board: it carries the theme and the geometry. */
export const Root = forwardRef<HTMLDivElement, RootProps>(function Root(
  { kind, size, locale, theme, colors, images, className = '', style, ...rest },
  ref,
) {
  const root = useRef<HTMLDivElement>(null);
  useImperativeHandle(ref, () => root.current as HTMLDivElement, []);
  const hydrated = useHydrated();
  const [restyled, setRestyled] = useState(hydrated);
  checkTheme(theme);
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
