import type { Clue } from './position';

/** Cells that the same clues touch. Only the number of mines among them matters. */
export interface Box {
  readonly cells: number[];
  /** Indexes into the clues that the region was split from. */
  readonly clues: number[];
}

/** Clues that share cells with each other, and with no other clue. */
export interface Region {
  readonly clues: readonly Clue[];
  /** In an order that keeps few clues half filled at a time. */
  readonly boxes: readonly Box[];
}

export function splitRegions(clues: readonly Clue[]): Region[] {
  const boxesOf = findBoxes(clues);
  const unplaced = boxesOf.map((boxes) => boxes.length);
  const placed = new Set<Box>();
  const reached = clues.map(() => false);
  const regions: Region[] = [];
  for (let first = 0; first < clues.length; first++) {
    if (reached[first]) continue;
    reached[first] = true;
    const members: Clue[] = [];
    const boxes: Box[] = [];
    const active = [first];
    while (active.length) {
      // Finish the clue that is nearest to done. A wider front than this cannot be counted anyway.
      let best = active.length - 1;
      for (let at = best - 1; at >= 0 && at > active.length - 64; at--) {
        if (unplaced[active[at]] < unplaced[active[best]]) best = at;
      }
      const clue = active[best];
      active.copyWithin(best, best + 1).pop();
      members.push(clues[clue]);
      for (const box of boxesOf[clue]) {
        if (placed.has(box)) continue;
        placed.add(box);
        boxes.push(box);
        for (const other of box.clues) {
          unplaced[other]--;
          if (!reached[other]) active.push(other);
          reached[other] = true;
        }
      }
    }
    regions.push({ clues: members, boxes });
  }
  return regions;
}

/** For each clue, its boxes. */
function findBoxes(clues: readonly Clue[]): Box[][] {
  const cluesOf = new Map<number, number[]>();
  clues.forEach(({ cells }, clue) => {
    for (const cell of cells) {
      const touching = cluesOf.get(cell);
      if (touching) touching.push(clue);
      else cluesOf.set(cell, [clue]);
    }
  });
  const boxesOf = clues.map((): Box[] => []);
  cluesOf.forEach((touching, cell) => {
    const same = boxesOf[touching[0]].find(
      (box) =>
        box.clues.length === touching.length &&
        box.clues.every((clue, at) => clue === touching[at]),
    );
    if (same) same.cells.push(cell);
    else {
      const box = { cells: [cell], clues: touching };
      for (const clue of touching) boxesOf[clue].push(box);
    }
  });
  return boxesOf;
}
