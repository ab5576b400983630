import type * as table from './table';

/** Only a game with chips needs the table's code and strings. */
export const loadTable = (): Promise<typeof table> => import('./table');
