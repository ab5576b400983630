import { createStore, get, set } from 'idb-keyval';
import { atom } from 'nanostores';
import { useEffect } from 'react';
import { useStore } from '../../storage/shelf';
import { attempt } from '../../ui/attempt';
import { firstWork, packWork, unpackWork, type Work } from './work';

const KEY = 'make';
const MAX_UNDOS = 100;
const UNSAVED =
  'This browser cannot keep your work, as its storage is full or blocked. Save it to a file before you leave.';

/** Edits the work as it is now. Edits in a row with the same `run`, such as a drag's, are one step to undo. */
export type Change = (edit: (work: Work) => Work, run?: string) => void;

interface Bench {
  /** Undefined until the storage has been read. */
  readonly work?: Work;
  readonly past: readonly Work[];
  readonly run?: string;
  readonly problem?: string;
}

// Pictures would soon fill `localStorage`, in which the games are saved.
const database = createStore('lights', 'work');
const otherTabs = new BroadcastChannel('lights:make');
const bench = atom<Bench>({ past: [] });

/** False while what is stored cannot be read: it is then left as it is. */
let mayStore = true;

async function read(): Promise<void> {
  try {
    const stored: unknown = await get(KEY, database);
    const { value = firstWork(), problem } = attempt(() =>
      stored ? unpackWork(stored) : undefined,
    );
    mayStore = !problem;
    const told = problem && `${problem} It is left as it is, so save new work to a file.`;
    bench.set({ work: value, past: [], problem: told });
  } catch {
    bench.set({ work: firstWork(), past: [], problem: UNSAVED });
  }
}

async function store(work: Work): Promise<void> {
  if (!mayStore) return;
  try {
    await set(KEY, packWork(work), database);
    otherTabs.postMessage('changed');
    if (bench.get().problem) bench.set({ ...bench.get(), problem: undefined });
  } catch {
    bench.set({ ...bench.get(), problem: UNSAVED });
  }
}

otherTabs.onmessage = read;

/** A change that is no step to undo. */
function amend(work: Work, changes?: Partial<Bench>): void {
  bench.set({ ...bench.get(), run: undefined, work, ...changes });
  void store(work);
}

const change: Change = (edit, run) => {
  const { work, past, run: last } = bench.get();
  if (!work) return;
  amend(edit(work), { run, past: run && run === last ? past : [...past, work].slice(-MAX_UNDOS) });
};

function undo(): void {
  const { past } = bench.get();
  if (past.length) amend(past[past.length - 1], { past: past.slice(0, -1) });
}

export interface Working extends Pick<Bench, 'work' | 'problem'> {
  readonly change: Change;
  readonly amend: (work: Work) => void;
  readonly undo: (() => void) | undefined;
}

/** The puzzle in the making, which the browser keeps, and all its tabs share. */
export function useWork(): Working {
  const { work, past, problem } = useStore(bench);
  useEffect(() => {
    if (!bench.get().work) void read();
  }, []);
  return { work, problem, change, amend, undo: past.length ? undo : undefined };
}
