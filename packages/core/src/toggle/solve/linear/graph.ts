import { modulo, range } from '../../../base/grid';
import { amountOf, cellOf, effectsOf, pressCount, stepsOf } from '../../rules/patterns';
import type { Wiring } from '../../types';

/** `effectsOf` for every press at once: it advances `targets` from its start to the next one's. */
export interface Graph {
  readonly pressCount: number;
  readonly cellCount: number;
  readonly starts: Int32Array;
  readonly targets: Int32Array;
  /** How far each of `targets` goes on. Left out where all go on by one. */
  readonly amounts?: Uint8Array | undefined;
  /** Each cell's number of states. */
  readonly states: Uint8Array;
  /** 1 for a hole. */
  readonly absent: Uint8Array;
  /** No press touches more cells than this. */
  readonly widest: number;
}

export function buildGraph(wiring: Wiring): Graph {
  const { rows, cols, pattern, wrap } = wiring;
  const cellCount = rows * cols;
  const absent = new Uint8Array(cellCount);
  for (const hole of wiring.holes) absent[hole] = 1;
  const states =
    typeof wiring.states === 'number'
      ? new Uint8Array(cellCount).fill(wiring.states)
      : Uint8Array.from(wiring.states);
  const count = pressCount(wiring);
  const starts = new Int32Array(count + 1);

  if (wiring.buttons || wiring.effects || pattern === 'lines') {
    const lists = range(count).map((press) => effectsOf(wiring, press));
    lists.forEach((list, press) => (starts[press + 1] = starts[press] + list.length));
    const targets = new Int32Array(starts[count]);
    const steps = new Uint8Array(targets.length);
    lists.forEach((list, press) => {
      for (let index = 0, at = starts[press]; index < list.length; index++, at++) {
        targets[at] = cellOf(list[index]);
        const by = amountOf(list[index]);
        steps[at] = by === 1 ? by : modulo(by, states[targets[at]]);
      }
    });
    const amounts = steps.some((by) => by > 1) ? steps : undefined;
    const widest = Math.max(...lists.map((list) => list.length));
    return { pressCount: count, cellCount, starts, targets, amounts, states, absent, widest };
  }

  // A million calls of `effectsOf` would take longer than all the rest of a solve.
  const stepsByParity = [0, 1].map((parity) => {
    const steps = stepsOf(pattern, parity).map(([down, right]) =>
      wrap ? [modulo(down, rows), modulo(right, cols)] : [down, right],
    );
    return Int32Array.from([...new Map(steps.map((step) => [`${step}`, step])).values()].flat());
  });
  const widest = Math.max(stepsByParity[0].length, stepsByParity[1].length) / 2;
  const targets = new Int32Array(cellCount * widest);
  const amounts = undefined;
  const graph = { pressCount: count, cellCount, starts, targets, amounts, states, absent, widest };
  for (let row = 0; row < rows; row++) addRow(graph, wiring, row, stepsByParity[row % 2]);
  return graph;
}

function addRow(graph: Graph, { rows, cols, wrap }: Wiring, row: number, steps: Int32Array): void {
  const { starts, targets, absent } = graph;
  let end = starts[row * cols];
  for (let col = 0, cell = row * cols; col < cols; col++, cell++) {
    for (let step = absent[cell] ? steps.length : 0; step < steps.length; step += 2) {
      let toRow = row + steps[step];
      let toCol = col + steps[step + 1];
      if (toRow < 0 || toRow >= rows || toCol < 0 || toCol >= cols) {
        if (!wrap) continue;
        toRow %= rows;
        toCol %= cols;
      }
      const target = toRow * cols + toCol;
      if (!absent[target]) targets[end++] = target;
    }
    starts[cell + 1] = end;
  }
}

export function targetsOf({ starts, targets }: Graph, press: number): Int32Array {
  return targets.subarray(starts[press], starts[press + 1]);
}

/** How many states a press advances a cell. */
export function amountOn({ starts, targets, amounts }: Graph, press: number, cell: number): number {
  for (let at = starts[press]; at < starts[press + 1]; at++) {
    if (targets[at] === cell) return amounts ? amounts[at] : 1;
  }
  return 0;
}

/** Whether a press does nothing. That of a hole never does. */
export function isIdle({ starts }: Graph, press: number): boolean {
  return starts[press] === starts[press + 1];
}

/** `advance` for work that has a graph: makes a press in place, or with -1 takes it back. */
export function applyPress(
  { starts, targets, amounts, states }: Graph,
  cells: number[] | Uint8Array,
  press: number,
  direction: 1 | -1,
): void {
  for (let at = starts[press]; at < starts[press + 1]; at++) {
    const cell = targets[at];
    const by = direction * (amounts ? amounts[at] : 1);
    cells[cell] = (cells[cell] + by + states[cell]) % states[cell];
  }
}
