import { chainPoints, clearBonus } from '../scoring';
import type { ChainGame } from '../types';
import { COLOR, Pile } from './Pile';

/** Bounds the memory, at about 100 MB. */
const MAX_BOARDS = 1_000_000;

export interface Proof {
  /** A line that beats the one given, if one was found, as dots. */
  readonly better?: number[] | undefined;
  /** The score of `better`, or else the one given. */
  readonly score: number;
  /** Whether every line was tried or ruled out. */
  readonly complete: boolean;
}

/** Tries every line that might beat `toBeat`, for as long as `mayGoOn` allows. */
export function prove(
  game: ChainGame,
  toBeat: number,
  mayGoOn: (boards: number) => boolean,
): Proof {
  const piles = [new Pile(game)];
  /** The highest score with which each board has been searched. */
  const searched = new Map<string, number>();
  const line: number[] = [];
  let better: number[] | undefined;
  let visits = 0;

  function search(): boolean {
    if (++visits % 64 === 0 && (searched.size > MAX_BOARDS || !mayGoOn(visits))) return false;
    const pile = piles[line.length];
    const { key, ceiling, starts } = survey(pile);
    if (!starts.length && pile.total() > toBeat) [toBeat, better] = [pile.total(), line.slice()];
    if (pile.score + ceiling <= toBeat || pile.score <= (searched.get(key) ?? -1)) return true;
    searched.set(key, pile.score);
    const next = (piles[line.length + 1] ??= new Pile(game));
    const covered = new Set<number>();
    for (const slot of starts) {
      if (covered.has(slot)) continue;
      next.copy(pile);
      const size = next.remove(slot);
      for (let index = 0; index < size; index++) covered.add(next.chain[index]);
      line.push(pile.slots[slot]);
      if (!search()) return false;
      line.pop();
    }
    return true;
  }

  const complete = search();
  return { better, score: toBeat, complete };
}

/** The board's colours as text, the most that it can still score, and the dots in chains. */
function survey(pile: Pile): { key: string; ceiling: number; starts: number[] } {
  const { cols, scoring, colorCount } = pile.game;
  const colors: number[] = [];
  const counts = Array<number>(colorCount + 1).fill(0);
  const starts: number[] = [];
  for (let x = 1; x <= cols; x++) {
    if (!pile.height(x)) continue;
    for (let slot = x << pile.shift; pile.slots[slot]; slot++) {
      const color = pile.slots[slot] & COLOR;
      colors.push(color);
      counts[color]++;
      if (pile.isChained(slot)) starts.push(slot);
    }
    colors.push(0);
  }
  // Under every rule, a colour scores most as one chain. A colour's last dot can never go.
  let ceiling = counts.includes(1) ? 0 : clearBonus(scoring);
  for (const count of counts) if (count > 1) ceiling += chainPoints(scoring, count);
  return { key: String.fromCharCode(...colors), ceiling, starts };
}
