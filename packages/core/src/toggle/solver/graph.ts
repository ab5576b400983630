import { modulo, range } from '../../grid';
import { stepsOf, touched } from '../patterns';
import type { Wiring } from '../types';

/** `touched` for every cell at once: a press advances `targets` from its start to the next one's. */
export interface Graph {
  readonly size: number;
  readonly starts: Int32Array;
  readonly targets: Int32Array;
  /** 1 for a hole. */
  readonly absent: Uint8Array;
  /** No press touches more cells than this. */
  readonly widest: number;
}

export function buildGraph(wiring: Wiring): Graph {
  const { rows, cols, pattern, wrap } = wiring;
  const size = rows * cols;
  const absent = new Uint8Array(size);
  for (const hole of wiring.holes) absent[hole] = 1;
  const starts = new Int32Array(size + 1);

  if (wiring.effects || pattern === 'lines') {
    const lists = range(size).map((cell) => touched(wiring, cell));
    lists.forEach((list, cell) => (starts[cell + 1] = starts[cell] + list.length));
    const targets = new Int32Array(starts[size]);
    lists.forEach((list, cell) => targets.set(list, starts[cell]));
    return { size, starts, targets, absent, widest: Math.max(...lists.map((l) => l.length)) };
  }

  // A million calls of `touched` would take longer than all the rest of a solve.
  const stepsByParity = [0, 1].map((parity) => {
    const steps = stepsOf(pattern, parity).map(([down, right]) =>
      wrap ? [modulo(down, rows), modulo(right, cols)] : [down, right],
    );
    return Int32Array.from([...new Map(steps.map((step) => [`${step}`, step])).values()].flat());
  });
  const widest = Math.max(stepsByParity[0].length, stepsByParity[1].length) / 2;
  const targets = new Int32Array(size * widest);
  const graph = { size, starts, targets, absent, widest };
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

export function touches({ starts, targets }: Graph, press: number, cell: number): boolean {
  for (let at = starts[press]; at < starts[press + 1]; at++) if (targets[at] === cell) return true;
  return false;
}

/** Whether a press does nothing. That of a hole never does. */
export function isIdle({ starts }: Graph, press: number): boolean {
  return starts[press] === starts[press + 1];
}

/** `advance` for work that has a graph: presses so many times, in place. */
export function applyPress(
  { starts, targets }: Graph,
  states: number,
  cells: number[] | Uint8Array,
  press: number,
  times: number,
): void {
  for (let at = starts[press]; at < starts[press + 1]; at++) {
    cells[targets[at]] = (cells[targets[at]] + times) % states;
  }
}

/** For each cell, the presses that touch it. */
export function reversed(graph: Graph): Pick<Graph, 'starts' | 'targets'> {
  const { size } = graph;
  const starts = new Int32Array(size + 1);
  const targets = new Int32Array(graph.starts[size]);
  for (let at = 0; at < targets.length; at++) starts[graph.targets[at]]++;
  for (let cell = 0; cell < size; cell++) starts[cell + 1] += starts[cell];
  for (let press = 0; press < size; press++) {
    for (let at = graph.starts[press]; at < graph.starts[press + 1]; at++) {
      targets[--starts[graph.targets[at]]] = press;
    }
  }
  return { starts, targets };
}
