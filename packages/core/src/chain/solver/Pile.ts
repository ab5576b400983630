import { cellAt } from '../position';
import { chainPoints, clearBonus } from '../scoring';
import type { ChainGame } from '../types';

/** The low byte of a dot is its colour. The rest is the slot where it started. */
export const COLOR = 255;

/**
 * A board that changes in place, for the searches. Each column is a run of slots, bottom first,
 * with an empty slot above it. A column that empties is unlinked, so no dot ever changes column.
 */
export class Pile {
  /** The slots, and after them three numbers for each column: one array is one quick copy. */
  readonly slots: Int32Array;
  /** A slot's column is `slot >> shift`. Columns count from 1, between two empty ones. */
  readonly shift: number;
  /** The slots of the chain last removed, and its dots. */
  readonly chain: Int32Array;
  readonly taken: Int32Array;
  dotsLeft = 0;
  /** What has been scored on this pile, without the bonus. */
  score = 0;
  /** A hash of the dots that are gone, which is all that the board depends on. */
  hash = 0;
  private readonly heights: number;
  private readonly toLeft: number;
  private readonly toRight: number;

  constructor(readonly game: ChainGame) {
    const { rows, cols, cells } = game;
    const shift = (this.shift = 32 - Math.clz32(rows));
    this.heights = (cols + 2) << shift;
    this.toLeft = this.heights + cols + 2;
    this.toRight = this.toLeft + cols + 2;
    const slots = (this.slots = new Int32Array(this.toRight + cols + 2));
    slots.fill(-1 << shift, this.toLeft).fill(1 << shift, this.toRight);
    for (let x = 1; x <= cols; x++) {
      for (let y = 0; y < rows && cells[cellAt(game, x - 1, y)]; y++) {
        const slot = (x << shift) + y;
        slots[slot] = (slot << 8) | cells[cellAt(game, x - 1, y)];
        slots[this.heights + x]++;
        this.dotsLeft++;
      }
    }
    this.chain = new Int32Array(this.dotsLeft + 1);
    this.taken = new Int32Array(this.dotsLeft + 1);
  }

  copy(other: Pile): void {
    this.slots.set(other.slots);
    this.dotsLeft = other.dotsLeft;
    this.score = other.score;
    this.hash = other.hash;
  }

  /** The score with the bonus, if it is due. */
  total(): number {
    return this.score + (this.dotsLeft ? 0 : clearBonus(this.game.scoring));
  }

  height(x: number): number {
    return this.slots[this.heights + x];
  }

  /** Whether the dot in `slot` is part of a chain. */
  isChained(slot: number): boolean {
    const { slots } = this;
    const color = slots[slot] & COLOR;
    const x = slot >> this.shift;
    return (
      (slots[slot + 1] & COLOR) === color ||
      (slots[slot - 1] & COLOR) === color ||
      (slots[slot + slots[this.toLeft + x]] & COLOR) === color ||
      (slots[slot + slots[this.toRight + x]] & COLOR) === color
    );
  }

  /** The slot that `dot` has fallen to, or 0 if it is gone or in no chain. */
  findChained(dot: number): number {
    const { slots, shift } = this;
    const x = dot >> (8 + shift);
    let slot = Math.min(dot >> 8, (x << shift) + this.height(x) - 1);
    while (slots[slot] > dot) slot--;
    return slots[slot] === dot && this.isChained(slot) ? slot : 0;
  }

  /** The game's cell for a slot. */
  cellOf(slot: number): number {
    const x = slot >> this.shift;
    let closedUp = 0;
    for (let other = 1; other < x; other++) if (this.height(other)) closedUp++;
    return cellAt(this.game, closedUp, slot - (x << this.shift));
  }

  /** Removes the chain at `slot`, and gives its size. */
  remove(slot: number): number {
    const { slots, chain, taken, shift, toLeft, toRight } = this;
    const color = slots[slot] & COLOR;
    const rowMask = (1 << shift) - 1;
    let size = take(slots, chain, taken, slot, color, 0);
    let first = slot;
    let last = slot;
    let lowest = rowMask;
    let { hash } = this;
    for (let index = 0; index < size; index++) {
      const at = chain[index];
      const mixed = Math.imul(taken[index], 0x9e3779b1);
      hash ^= Math.imul(mixed ^ (mixed >> 15), 0x85ebca6b) >> 2;
      first = Math.min(first, at);
      last = Math.max(last, at);
      lowest = Math.min(lowest, at & rowMask);
      size = take(slots, chain, taken, at + 1, color, size);
      size = take(slots, chain, taken, at - 1, color, size);
      size = take(slots, chain, taken, at + slots[toLeft + (at >> shift)], color, size);
      size = take(slots, chain, taken, at + slots[toRight + (at >> shift)], color, size);
    }
    for (let x = first >> shift; x <= last >> shift; x += slots[toRight + x] >> shift) {
      this.drop(x, lowest);
    }
    this.hash = hash;
    this.dotsLeft -= size;
    this.score += chainPoints(this.game.scoring, size);
    return size;
  }

  /** Closes the gaps in column `x`, which has none below row `lowest`. */
  private drop(x: number, lowest: number): void {
    const { slots, shift, toLeft, toRight } = this;
    const bottom = x << shift;
    const top = bottom + this.height(x);
    let rest = bottom + lowest;
    for (let slot = rest; slot < top; slot++) {
      const dot = slots[slot];
      slots[slot] = 0;
      slots[rest] = dot;
      rest += isPositive(dot);
    }
    slots[this.heights + x] = rest - bottom;
    if (rest > bottom) return;
    const left = slots[toLeft + x];
    const right = slots[toRight + x];
    slots[toRight + x + (left >> shift)] = right - left;
    slots[toLeft + x + (right >> shift)] = left - right;
  }
}

/**
 * Moves the dot in `slot` to the end of a chain of `size` dots if it has `color`, and gives the new
 * size. A processor cannot foresee colours, so this is much faster with sums than with an `if`.
 */
function take(
  slots: Int32Array,
  chain: Int32Array,
  taken: Int32Array,
  slot: number,
  color: number,
  size: number,
): number {
  const dot = slots[slot];
  const differs = isPositive((dot & COLOR) ^ color);
  chain[size] = slot;
  taken[size] = dot;
  slots[slot] = dot & -differs;
  return size + 1 - differs;
}

/** 1 or 0, with no branch. */
function isPositive(value: number): number {
  return (0 - value) >>> 31;
}
