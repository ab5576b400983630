import { atom } from 'nanostores';
import * as v from 'valibot';
import { readJson, useStore } from '../storage/shelf';
import { attempt } from './attempt';
import type { Account } from './WhatWasRead';

const KEY = 'lights:account';
const Lines = v.optional(v.array(v.string()));
const Stored = v.object({
  board: v.string(),
  account: v.object({ text: v.string(), taken: Lines, doubts: Lines, leftOut: Lines }),
});

/** It outlives the page that read the board, and a reload: a doubt must last as long as the answer. */
const last = atom<{ readonly board: string; readonly account: Account } | undefined>(
  readJson(Stored, attempt(() => sessionStorage.getItem(KEY)).value),
);

/** `board` is the board's code, or its route. */
export function keepAccount(board: string, account: Account): void {
  attempt(() => sessionStorage.setItem(KEY, JSON.stringify({ board, account })));
  last.set({ board, account });
}

/** How this board was read, if it is the one that was read last. */
export function useAccount(board: string | undefined): Account | undefined {
  const read = useStore(last);
  return read?.board === board ? read?.account : undefined;
}
