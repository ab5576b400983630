/** The cell that a key moves the focus to, or `undefined` for a key that is not the grid's. */
export function keyTarget(
  { key, ctrlKey, metaKey }: Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey'>,
  cell: number,
  cols: number,
  size: number,
  exists: (cell: number) => boolean,
): number | undefined {
  const rowStart = cell - (cell % cols);
  const rowEnd = rowStart + cols;
  const scan = (from: number, step: number, first = 0, end = size): number | undefined => {
    for (let at = from; at >= first && at < end; at += step) if (exists(at)) return at;
  };
  const whole = ctrlKey || metaKey;
  switch (key) {
    case 'ArrowLeft':
      return scan(cell - 1, -1, rowStart) ?? cell;
    case 'ArrowRight':
      return scan(cell + 1, 1, 0, rowEnd) ?? cell;
    // Where holes end a column, go on to the next row anyway, so that every cell can be reached.
    case 'ArrowUp':
      return scan(cell - cols, -cols) ?? scan(rowStart - 1, -1) ?? cell;
    case 'ArrowDown':
      return scan(cell + cols, cols) ?? scan(rowEnd, 1) ?? cell;
    case 'Home':
      return scan(whole ? 0 : rowStart, 1);
    case 'End':
      return scan((whole ? size : rowEnd) - 1, -1);
  }
}
