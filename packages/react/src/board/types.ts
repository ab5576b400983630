import type { Size } from '@lights/core';
import type { HTMLAttributes, KeyboardEvent, MouseEvent } from 'react';
import type { AllLabels } from '../labels/common';
import type { Words } from '../labels/phrase';

/** Any `data-` attributes. */
export interface DataAttributes {
  readonly [data: `data-${string}`]: string | number | boolean | undefined;
}

/**
 * The children and the attributes of one cell's element, `data-` attributes among them. Give each
 * cell an `aria-label` that says where it is and what it holds.
 */
export type CellProps = HTMLAttributes<HTMLElement> & DataAttributes;

/**
 * Attributes that a few cells carry for a while, as for a hint, a preview or a selection. The board
 * scrolls to a cell that is marked with `data-hint`.
 */
export type Mark = Omit<CellProps, 'children'>;

/**
 * Gives the children and attributes of a cell from its value and its index, or `undefined` for a
 * hole.
 */
export type Draw<Value> = (value: Value, cell: number) => CellProps | undefined;

/** A grid's cells and what they do. Its other fields go to the `role="grid"` element. */
export interface GridSpec<Value> extends Size, Omit<HTMLAttributes<HTMLElement>, 'children'> {
  /**
   * One value for each cell, row by row. A cell is drawn again only when its value or its marks
   * change.
   */
  readonly cells: readonly Value[];
  /**
   * Draws a cell from its value. Keep it the same from render to render, since a new function draws
   * every cell again.
   */
  readonly draw: Draw<Value>;
  /**
   * Lists pairs of a cell and the attributes that it carries for now. It is given the cell under
   * the pointer or the keyboard's focus, for a preview.
   */
  readonly marks?: ((pointed: number | undefined) => Iterable<readonly [number, Mark]>) | undefined;
  /** Hears of a click, Enter or Space on a cell. Without it the board is read-only. */
  readonly onActivate?: ((cell: number, event: MouseEvent | KeyboardEvent) => void) | undefined;
}

/** What the `Grid` of a definition gets. It also gets the `board` that `useView` returns. */
export interface GridProps<G, Move, Set = object> {
  /** The game to draw. */
  readonly game: G;
  /**
   * The game's strings and those that all games share, in the player's language. Each phrase is a
   * function: `labels.position(row, col)` names a place, counted from 1.
   */
  readonly labels: Words<AllLabels<Set>>;
  /**
   * Is called with each move that the player makes on the board. Without it, the board is
   * read-only. A `Grid` of your own gets none while the game cannot be played, as after its end.
   */
  readonly onPlay?: ((move: Move) => void) | undefined;
  /**
   * True while the real game is yet to come, as on a server. Draw the shape of `game`, and nothing
   * of its cells.
   */
  readonly blank?: boolean | undefined;
}
