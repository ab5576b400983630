import { giveUp } from '../../../base/pace';

/** With their index, of 2²⁴ slots at most, the boards take 160 MB. */
const MAX_BOARDS = 12_000_000;
const MAX_WORDS = 24_000_000;

/** A set of packed boards, numbered in the order in which they came. It gives up when it is full. */
export class Boards {
  count = 0;
  private words: Int32Array;
  /** Open addressing: a board's number plus one, or 0. */
  private slots = new Int32Array(1024);

  constructor(private readonly width: number) {
    this.words = new Int32Array(256 * width);
  }

  /** Copies a board into `board`. */
  read(index: number, board: Int32Array): void {
    const { words, width } = this;
    for (let word = 0; word < width; word++) board[word] = words[index * width + word];
  }

  /** A board's number, or -1. */
  find(board: Int32Array): number {
    return this.slots[this.slotOf(board)] - 1;
  }

  /** A board's number. That of a new one is the `count` before the call. */
  add(board: Int32Array): number {
    const slot = this.slotOf(board);
    if (this.slots[slot]) return this.slots[slot] - 1;
    const { width, count } = this;
    if ((count + 1) * width > this.words.length) this.growWords();
    for (let word = 0; word < width; word++) this.words[count * width + word] = board[word];
    this.slots[slot] = ++this.count;
    if (2 * count > this.slots.length && this.slots.length < MAX_BOARDS) this.growSlots();
    return count;
  }

  private slotOf(board: Int32Array): number {
    const { words, slots, width } = this;
    const last = slots.length - 1;
    for (let slot = hash(board, 0, width) & last; ; slot = (slot + 1) & last) {
      if (!slots[slot]) return slot;
      const first = (slots[slot] - 1) * width;
      let word = 0;
      while (word < width && words[first + word] === board[word]) word++;
      if (word === width) return slot;
    }
  }

  private growWords(): void {
    const most = Math.min(MAX_WORDS, MAX_BOARDS * this.width);
    if (this.words.length >= most) giveUp();
    // The last step is a long one, so that the old copy is small beside the new.
    const length = this.words.length * 4;
    const words = new Int32Array(length * 4 > most ? most : length);
    words.set(this.words);
    this.words = words;
  }

  private growSlots(): void {
    const { words, width, count } = this;
    const slots = new Int32Array(this.slots.length * 4);
    const last = slots.length - 1;
    for (let index = 0; index < count; index++) {
      let slot = hash(words, index * width, width) & last;
      while (slots[slot]) slot = (slot + 1) & last;
      slots[slot] = index + 1;
    }
    this.slots = slots;
  }
}

function hash(words: Int32Array, first: number, width: number): number {
  let sum = 0;
  for (let at = first; at < first + width; at++) {
    sum = Math.imul(sum ^ words[at], 0x9e3779b1);
    sum = Math.imul(sum ^ (sum >>> 15), 0x85ebca6b);
    sum ^= sum >>> 13;
  }
  return sum;
}
