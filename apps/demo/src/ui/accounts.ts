import { useSyncExternalStore } from 'react';
import * as v from 'valibot';
import { attempt } from './attempt';
import type { Account } from './WhatWasRead';

const KEY = 'lights:account';
const Lines = v.optional(v.array(v.string()));
const Stored = v.object({
  board: v.string(),
  account: v.object({ text: v.string(), taken: Lines, doubts: Lines, leftOut: Lines }),
});

/** It outlives the page that read the board, and a reload: a doubt must last as long as the answer. */
let last: { readonly board: string; readonly account: Account } | undefined = attempt(() =>
  v.parse(Stored, JSON.parse(sessionStorage.getItem(KEY) ?? '')),
).value;
const listeners = new Set<() => void>();

/** `board` is the board's code, or its route. */
export function keepAccount(board: string, account: Account): void {
  last = { board, account };
  attempt(() => sessionStorage.setItem(KEY, JSON.stringify(last)));
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** How this board was read, if it is the one that was read last. */
export function useAccount(board: string | undefined): Account | undefined {
  return useSyncExternalStore(subscribe, () => (last?.board === board ? last?.account : undefined));
}
