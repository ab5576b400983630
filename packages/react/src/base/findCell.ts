/** A cell's element, in a board or in its row, which is quicker. */
export function findCell(
  within: Element | null | undefined,
  cell: number,
): HTMLElement | undefined {
  return within?.querySelector<HTMLElement>(`[data-cell="${cell}"]`) ?? undefined;
}
