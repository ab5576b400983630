import type { Part } from '@lights/core/internal';

type PartsFor = (props: object) => Part[];

/** By whole game: the parts that its first board needs under some props. A tag fetches them first. */
export const partsOfGames = new WeakMap<object, PartsFor>();
