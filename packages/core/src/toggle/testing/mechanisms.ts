import { create } from '..';
import { range } from '../../base/grid';
import { createRandom } from '../../base/random';

/** A move by the rules as written, on the options as given. It shares no code with the engine. */
export function pressed(options, cells, move) {
  const presses = options.buttons ?? options.effects;
  const index = move % presses.length;
  const press = presses[index];
  const {
    when = [],
    add = [],
    repeat,
    cycles = [],
    set = [],
  } = Array.isArray(press) ? { add: press } : press;
  const sign = move === index ? 1 : -1;
  if (options.litOnly && !cells[index]) return undefined;
  if (!when.every(([cell, states]) => states.includes(cells[cell]))) return undefined;
  const added = (board) => {
    const next = [...board];
    for (const [cell, by] of add) {
      const states = options.states[cell];
      next[cell] += sign * by;
      if (options.ends[cell] === 'stop' && !(next[cell] >= 0 && next[cell] < states))
        return undefined;
      next[cell] = (next[cell] + 100 * states) % states;
    }
    return next;
  };
  let board = added(cells);
  if (!board) return undefined;
  while (repeat && added(board)) board = added(board);
  for (const cycle of sign > 0 ? cycles : [...cycles].reverse()) {
    const old = [...board];
    cycle.forEach(
      (cell, at) => (board[cycle[(at + sign + cycle.length) % cycle.length]] = old[cell]),
    );
  }
  for (const [cell, state] of set) board[cell] = state;
  return options.forbidden.some((banned) => fits(banned, board)) ? undefined : board;
}

const fits = (pattern, cells) =>
  pattern.every((state, cell) => (state ?? cells[cell]) === cells[cell]);

export const movesIn = (options) =>
  range((options.buttons ?? options.effects).length * (options.reversible ? 2 : 1));

export const countRuns = (moves) => moves.filter((move, at) => move !== moves[at - 1]).length;

/**
 * Breadth first: the shortest length, the fewest runs at that length and, with `tallyAs`, the
 * different counts of presses that such solutions have. Gives `undefined` where there is none.
 */
export function plainSearch(options, start = options.cells, tallyAs = undefined) {
  const seen = new Set([`${start}`]);
  let layer = [{ cells: start, runs: new Map([[-1, 0]]), tallies: new Set(['']) }];
  for (let length = 0; layer.length; length++) {
    const won = layer.filter(({ cells }) => options.goal.some((goal) => fits(goal, cells)));
    if (won.length) {
      const runs = Math.min(...won.flatMap((each) => [...each.runs.values()]));
      return { length, runs, tallies: new Set(won.flatMap((each) => [...each.tallies])) };
    }
    const next = new Map();
    for (const from of layer) {
      for (const move of movesIn(options)) {
        const cells = pressed(options, from.cells, move);
        if (!cells || seen.has(`${cells}`)) continue;
        const to = next.get(`${cells}`) ?? { cells, runs: new Map(), tallies: new Set() };
        next.set(`${cells}`, to);
        const runs = Math.min(
          ...[...from.runs].map(([last, count]) => count + Number(last !== move)),
        );
        to.runs.set(move, Math.min(runs, to.runs.get(move) ?? Infinity));
        for (const tally of tallyAs ? from.tallies : []) {
          to.tallies.add([...tally, String.fromCharCode(65 + tallyAs(move))].sort().join(''));
        }
      }
    }
    for (const key of next.keys()) seen.add(key);
    layer = [...next.values()];
  }
  return undefined;
}

/** Options of small puzzles. A third only add, so that the counting solver has its share. */
export function mechanisms(count, seed, maxBoards = 400) {
  const { below } = createRandom(seed);
  const all = [];
  while (all.length < count) {
    const cells = range(1 + below(5));
    const shared = below(2) && 2 + below(6);
    const states = cells.map(() => shared || 2 + below(8));
    if (states.reduce((boards, each) => boards * each) > maxBoards) continue;
    const stopping = below(4);
    const ends = cells.map(() => (stopping > 1 || (stopping && below(2)) ? 'stop' : 'wrap'));
    const onlyAdds = !below(3);
    const upwards = !below(5);
    const reversible = !below(3);
    const some = (odds) => cells.filter(() => !below(odds));
    const drawCycle = () => {
      const size = states[below(cells.length)];
      const alike = cells.filter((cell) => states[cell] === size && below(4));
      return range(alike.length).map(() => alike.splice(below(alike.length), 1)[0]);
    };
    const drawPress = () => {
      const add = some(2).map((cell) => [
        cell,
        upwards ? 1 + below(2) : [1, 1, -1, -1, 2, -2, 0, 7][below(8)],
      ]);
      const cycles = onlyAdds ? [] : range(below(3)).map(drawCycle);
      if (reversible) return cycles.length ? { cycles } : add;
      const when = some(6).map((cell) => [cell, range(states[cell]).filter(() => below(3))]);
      if (onlyAdds) return { when, add };
      const repeat = !below(3) && add.some(([cell, by]) => by && ends[cell] === 'stop');
      return { when, add, repeat, cycles, set: some(6).map((cell) => [cell, below(states[cell])]) };
    };
    const drawPattern = () => states.map((each) => (below(5) ? below(each) : null));
    const onCells = !below(3);
    const options = {
      rows: 1,
      cols: cells.length,
      states,
      ends,
      reversible,
      litOnly: onCells && !reversible && !below(4),
      [onCells ? 'effects' : 'buttons']: (onCells ? cells : range(1 + below(5))).map(drawPress),
      forbidden: range(below(2) * below(4)).map(drawPattern),
      goal: range(1 + below(2) * below(3)).map(drawPattern),
      cells: states.map((each) => below(each)),
    };
    // Most random goals are out of reach, so half lie at the end of a walk.
    if (below(2)) {
      const moves = movesIn(options);
      const walk = (board) => pressed(options, board, moves[below(moves.length)]) ?? board;
      options.goal[0] = range(30).reduce(walk, options.cells);
    }
    all.push({ options, puzzle: create(options) });
  }
  return all;
}

export const JUGS = {
  states: [4, 6],
  ends: 'stop',
  buttons: [
    { set: [[0, 3]] },
    { set: [[1, 5]] },
    { set: [[0, 0]] },
    { set: [[1, 0]] },
    { add: [[0, -1], 1], repeat: true },
    { add: [0, [1, -1]], repeat: true },
  ],
  goal: [null, 4],
};

export const PLATES = {
  states: 7,
  ends: 'stop',
  reversible: true,
  effects: [[0, 1], [1]],
  goal: [3, 3],
};

export const BLOCKS = {
  rows: 2,
  cols: 3,
  buttons: [{ cycles: [[0, 1, 4, 3]] }, { cycles: [[1, 2, 5, 4]] }],
  goal: [1, 1, 1, 0, 0, 0],
};

/** Each cell is a ring, the smallest first, and its state is its peg. */
export function hanoi(rings) {
  const pegs = range(3);
  const buttons = range(rings).flatMap((ring) =>
    pegs.flatMap((from) =>
      pegs
        .filter((to) => to !== from)
        .map((to) => ({
          when: [[ring, [from]], ...range(ring).map((smaller) => [smaller, [3 - from - to]])],
          set: [[ring, to]],
        })),
    ),
  );
  return { states: 3, buttons, goal: range(rings).map(() => 2) };
}
