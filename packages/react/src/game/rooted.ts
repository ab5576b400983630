import type { Size } from '@lights/core';
import {
  forwardRef,
  type ForwardRefExoticComponent,
  type ReactElement,
  type Ref,
  type RefAttributes,
} from 'react';

/** A component whose `ref` is its root element. */
export type Rooted<Props> = ForwardRefExoticComponent<Props & RefAttributes<HTMLDivElement>>;

/** `forwardRef` cannot work out the props of a game that is not yet known. */
export const rooted = <Props>(
  render: (props: never, ref: Ref<HTMLDivElement>) => ReactElement,
): Rooted<Props> => forwardRef(render as never) as Rooted<Props>;

/** A game's rows and columns, if it has them. */
export const sizeOf = (game: object): Size | undefined =>
  'cols' in game ? (game as Size) : undefined;
