// The baseline: breadth first from the start, on boards that are one integer each, with typed arrays
// for the queue and the marks. Each search is written for its own kind of puzzle, and gives its moves.

export interface Lock {
  readonly start: number[];
  readonly presses: [plate: number, by: number][][];
  readonly shortest: number;
}

/** Plates of seven places that stop at both ends and must reach the middle. */
export function searchLock({ start, presses }: Lock): number[] {
  const weights = start.map((_, plate) => 7 ** plate);
  const pack = (places: number[]): number =>
    places.reduce((sum, place, plate) => sum + place * weights[plate], 0);
  const moves = [1, -1].flatMap((sign) =>
    presses.map((press) => {
      // A bit for each plate that must not be at its top, and from bit 16 at its bottom.
      const jams = press.reduce(
        (bits, [plate, by]) => bits | (1 << (plate + (sign * by > 0 ? 0 : 16))),
        0,
      );
      return {
        jams,
        change: press.reduce((sum, [plate, by]) => sum + sign * by * weights[plate], 0),
      };
    }),
  );
  const jams = Int32Array.from(moves, (move) => move.jams);
  const changes = Int32Array.from(moves, (move) => move.change);
  const [first, goal] = [pack(start), pack(start.map(() => 3))];
  const reachedBy = new Uint8Array(7 ** start.length);
  const queue = new Int32Array(reachedBy.length);
  reachedBy[(queue[0] = first)] = 255;
  for (let head = 0, tail = 1; head < tail && !reachedBy[goal]; head++) {
    const board = queue[head];
    let ends = 0;
    for (let plate = 0, rest = board; plate < start.length; plate++, rest = (rest / 7) | 0) {
      const place = rest % 7;
      ends |= (Number(place === 6) << plate) | (Number(place === 0) << (plate + 16));
    }
    for (let move = 0; move < jams.length; move++) {
      const next = board + changes[move];
      if (ends & jams[move] || reachedBy[next]) continue;
      reachedBy[next] = move + 1;
      queue[tail++] = next;
    }
  }
  const found: number[] = [];
  for (let board = goal; board !== first; board -= changes[reachedBy[board] - 1])
    found.push(reachedBy[board] - 1);
  return found.reverse();
}

/** Up to 15 pieces of four colours, two bits each, and presses that are one cycle each. */
export function searchSwaps(
  start: number[],
  goal: number[],
  cycles: number[][],
  boardCount: number,
): number[] {
  const pack = (cells: number[]): number =>
    cells.reduce((sum, state, cell) => sum | (state << (2 * cell)), 0);
  const turn = (board: number, cycle: number[]): number => {
    let carried = (board >> (2 * cycle[cycle.length - 1])) & 3;
    for (let at = 0; at < cycle.length; at++) {
      const state = (board >> (2 * cycle[at])) & 3;
      board ^= (state ^ carried) << (2 * cycle[at]);
      carried = state;
    }
    return board;
  };
  const [first, last] = [pack(start), pack(goal)];
  const reachedBy = new Uint8Array(4 ** start.length);
  const queue = new Int32Array(boardCount);
  reachedBy[(queue[0] = first)] = 255;
  for (let head = 0, tail = 1; head < tail && !reachedBy[last]; head++) {
    for (let move = 0; move < cycles.length; move++) {
      const next = turn(queue[head], cycles[move]);
      if (reachedBy[next]) continue;
      reachedBy[next] = move + 1;
      queue[tail++] = next;
    }
  }
  const found: number[] = [];
  for (let board = last; board !== first;) {
    const move = reachedBy[board] - 1;
    found.push(move);
    board = turn(board, [...cycles[move]].reverse());
  }
  return found.reverse();
}
