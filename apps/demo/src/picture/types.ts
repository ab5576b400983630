import type { ReactNode } from 'react';

/** One picture that is open. */
export interface Sitting {
  readonly picture: HTMLCanvasElement;
  /** Says why a later file could not take its place. */
  readonly refusal: ReactNode;
  readonly onClose: () => void;
}

/** How a cell's reading is shown over the picture, and how it is spoken. */
export interface Face {
  readonly sign: string;
  readonly name: string;
}

/** What the answer draws on one cell. */
export interface Advice {
  readonly kind: 'press' | 'remove' | 'safe' | 'mine' | 'chance' | 'guess';
  readonly text: string;
  readonly name: string;
}

export interface Answer {
  readonly headline: string;
  readonly detail?: string | undefined;
  readonly advice?: ReadonlyMap<number, Advice> | undefined;
  /** The cell to bring into view. */
  readonly first?: number | undefined;
}
