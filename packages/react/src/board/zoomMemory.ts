import { createContext } from 'react';

/** Keeps the size in pixels that the player zoomed a board's cells to, by a name such as `16x30`. */
export interface ZoomMemory {
  readonly get: (board: string) => number | undefined;
  readonly set: (board: string, cellSize: number) => void;
}

/** Lets a site keep the zoom of every board inside it through a reload. Keep its value the same. */
export const ZoomContext = createContext<ZoomMemory | undefined>(undefined);
