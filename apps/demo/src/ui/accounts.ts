import { useSyncExternalStore } from 'react';
import type { Account } from './WhatWasRead';

/** It outlives the page that read the board, since a board may open on another. */
let last: { readonly board: string; readonly account: Account } | undefined;
const listeners = new Set<() => void>();

/** `board` is the board's code, or its route. */
export function keepAccount(board: string, account: Account): void {
  last = { board, account };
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
