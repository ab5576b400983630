import type { Size } from '@lights/core';
import { forwardRef, useState, type HTMLAttributes } from 'react';
import { useHydrated } from '../game/useHydrated';
import type { Locale } from '../labels/phrase';
import { tokenStyle, type ThemeProps } from '../theme/tokens';

/** Theming props, and whatever a `div` takes. */
export interface OuterProps
  extends
    ThemeProps,
    Omit<HTMLAttributes<HTMLDivElement>, 'onChange' | 'defaultValue' | 'children'> {}

export interface RootProps extends OuterProps, Pick<HTMLAttributes<HTMLDivElement>, 'children'> {
  /** Names the game to its stylesheet, as `data-game`. */
  readonly kind: string;
  /** The board's size, from which the stylesheet works out the size of a cell. */
  readonly size?: Size | undefined;
  /** Sets `lang` and `dir`. */
  readonly locale?: Locale | undefined;
}

/** The stylesheet reads these one at a time. */
const twoDigits = (count: number): string => `${Math.min(99, Math.ceil(count))}`.padStart(2, '0');

/** The outermost element of a game or a bare board: it carries the theme and the geometry. */
export const Root = forwardRef<HTMLDivElement, RootProps>(function Root(
  { kind, size, locale, theme, colors, images, className = '', style, ...rest },
  ref,
) {
  const hydrated = useHydrated();
  // A strict Content-Security-Policy blocks a server's style attribute, but not a script's. So
  // after hydration `style` is taken off and, before the next paint, put on again.
  const [restyled, setRestyled] = useState(hydrated);
  const restyling = style && hydrated && !restyled;
  return (
    <div
      lang={locale?.lang}
      dir={locale?.dir}
      {...rest}
      ref={restyling ? () => setRestyled(true) : ref}
      className={`lights ${className}`}
      data-game={kind}
      // A tall board gets smaller cells too.
      data-span={size && twoDigits(Math.max(3, size.cols, size.rows * 0.8))}
      data-rows={size && twoDigits(size.rows)}
      data-lights-theme={typeof theme === 'string' ? theme : undefined}
      style={restyling ? {} : { ...(hydrated && tokenStyle({ theme, colors, images })), ...style }}
    />
  );
});
