/** The most cells that a board shows. */
export const MAX_CELLS_ON_SCREEN = 40_000;
