import type { Clue } from './position';

const MAX_STEPS = 300_000;

/**
 * Every way to put `mines` in `cells` that meets the clues, each as a 0 or 1 for every cell; or
 * `undefined` if that takes too many steps. `cells` holds all the clues' cells, and is short.
 */
export function listLayouts(
  cells: readonly number[],
  clues: readonly Clue[],
  mines: number,
): number[][] | undefined {
  const all = [...clues, { cells, mines }];
  const need = all.map((clue) => clue.mines);
  const room = all.map((clue) => clue.cells.length);
  const cluesOf = cells.map((): number[] => []);
  all.forEach((clue, index) => {
    for (const cell of clue.cells) cluesOf[cells.indexOf(cell)].push(index);
  });
  const layouts: number[][] = [];
  const layout = cells.map(() => 0);
  let steps = 0;
  const fill = (at: number): void => {
    if (at === cells.length) layouts.push(layout.slice());
    if (at === cells.length || ++steps > MAX_STEPS) return;
    for (let mine = 0; mine < 2; mine++) {
      let fits = true;
      for (const clue of cluesOf[at]) {
        need[clue] -= mine;
        if (need[clue] > --room[clue] || need[clue] < 0) fits = false;
      }
      layout[at] = mine;
      if (fits) fill(at + 1);
      for (const clue of cluesOf[at]) {
        need[clue] += mine;
        room[clue]++;
      }
    }
  };
  fill(0);
  return steps > MAX_STEPS ? undefined : layouts;
}
