import { SIDE } from './chase';

export const columns = (cols: readonly number[]): string =>
  `${cols.length > 1 ? 'columns' : 'column'} ${new Intl.ListFormat('en-GB').format(cols.map((col) => `${(col % SIDE) + 1}`))}`;
