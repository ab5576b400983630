import type { Puzzle } from '@lights/core';

/**
 * The baseline: the textbook chase on big integers, for a `plus` board of two states with the goal
 * `'off'`. A line of the board is one integer, so each step serves a whole line.
 */
export function textbookChase({ rows, cols, cells }: Puzzle): number[] | undefined {
  const mask = (1n << BigInt(cols)) - 1n;
  const board: bigint[] = [];
  for (let row = 0; row < rows; row++) {
    let line = 0n;
    for (let col = 0; col < cols; col += 30) {
      let bits = 0;
      const count = Math.min(30, cols - col);
      for (let bit = 0; bit < count; bit++) bits |= cells[row * cols + col + bit] << bit;
      line |= BigInt(bits) << BigInt(col);
    }
    board.push(line);
  }
  const chase = (first: bigint, lit?: bigint[], pressed?: bigint[]): bigint => {
    let above = 0n;
    let line = first;
    for (let row = 0; row < rows; row++) {
      pressed?.push(line);
      const next = above ^ line ^ (line >> 1n) ^ ((line << 1n) & mask);
      above = line;
      line = lit ? next ^ lit[row] : next;
    }
    return line;
  };

  // Gaussian elimination on what each press of the first line leaves after the last.
  const basis: { lead: bigint; effect: bigint; presses: bigint }[] = [];
  const reduce = (effect: bigint, presses: bigint): [bigint, bigint] => {
    for (const pivot of basis) {
      if (!(effect & pivot.lead)) continue;
      effect ^= pivot.effect;
      presses ^= pivot.presses;
    }
    return [effect, presses];
  };
  for (let press = 1n; press <= mask; press <<= 1n) {
    const [effect, presses] = reduce(chase(press), press);
    if (effect) basis.push({ lead: effect & -effect, effect, presses });
  }
  const [left, first] = reduce(chase(0n, board), 0n);
  if (left) return undefined;

  const pressed: bigint[] = [];
  chase(first, board, pressed);
  const moves: number[] = [];
  pressed.forEach((line, row) => {
    for (let col = 0; line; col += 30, line >>= 30n) {
      for (let bits = Number(line & 0x3fffffffn); bits; bits &= bits - 1) {
        moves.push(row * cols + col + 31 - Math.clz32(bits & -bits));
      }
    }
  });
  return moves;
}
