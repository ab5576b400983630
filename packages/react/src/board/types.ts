import type { Size } from '@lights/core';
import type { HTMLAttributes, KeyboardEvent, MouseEvent } from 'react';
import type { AllLabels } from '../labels/common';
import type { Words } from '../labels/phrase';

/** Any `data-` attributes. */
export interface DataAttributes {
  readonly [data: `data-${string}`]: string | number | boolean | undefined;
}

/** Attributes and children of one cell's element. */
export type CellProps = HTMLAttributes<HTMLElement> & DataAttributes;

/** Plain attributes that a few cells carry for a while: a hint, a preview, a selection. */
export type Mark = Omit<CellProps, 'children'>;

/** Describes a cell, or gives `undefined` for a hole. */
export type Draw<Value> = (value: Value, cell: number) => CellProps | undefined;

/** A grid's cells and what they do. Its other fields go to the `role="grid"` element. */
export interface GridSpec<Value> extends Size, Omit<HTMLAttributes<HTMLElement>, 'children'> {
  /** One value a cell. A row is drawn again only when one of its values or marks changes. */
  readonly cells: readonly Value[];
  /** Keep it the same from render to render: a new one draws every cell again. */
  readonly draw: Draw<Value>;
  /** Marks for some cells, given the cell under the pointer or the keyboard's focus. */
  readonly marks?: ((pointed: number | undefined) => Iterable<readonly [number, Mark]>) | undefined;
  /** A click, Enter or Space on a cell. Without it the board is read-only. */
  readonly onActivate?: ((cell: number, event: MouseEvent | KeyboardEvent) => void) | undefined;
}

/** What every game's grid gets. */
export interface GridProps<G, Move, Set> {
  readonly game: G;
  readonly labels: Words<AllLabels<Set>>;
  /** Hears of a move. Without it the board is read-only. */
  readonly onPlay?: ((move: Move) => void) | undefined;
  /** True while the real `game` is yet to come: draw its shape, and nothing of its deal. */
  readonly blank?: boolean | undefined;
}
