import type { ChainGame, DotId } from '../types';

/** A different id for each dot: the wanted one if it is free, else the game's own, else a new one. */
export function distinctIds(game: ChainGame, wanted: readonly (DotId | undefined)[]): DotId[] {
  const taken = new Set<string>();
  const take = (id: DotId | undefined): DotId | undefined => {
    if (id === undefined || taken.has(`${id}`)) return undefined;
    taken.add(`${id}`);
    return id;
  };
  const kept = game.cells.map((color, cell) => (color ? take(wanted[cell]) : -1));
  let next = game.cells.length;
  return kept.map((id, cell) => {
    let free = id ?? take(game.ids[cell]);
    while (free === undefined) free = take(next++);
    return free;
  });
}
