import type { Puzzle } from '@lights/core';
import type { Account } from '../ui/WhatWasRead';
import type { Notes, Sheet } from './sheet';

/** What the page tells the player of their last action. */
export interface Notice extends Account {
  /** One thing that they may want to do about it. */
  readonly offer?: { readonly label: string; readonly take: () => void } | undefined;
}

/** Where a sheet is kept, such as the address or a component's state. */
export interface Keeping {
  /** Throws if the sheet is too large, and then changes nothing. */
  readonly set: (sheet: Sheet) => void;
  /** The same, for a change that is no step to undo. */
  readonly amend: (sheet: Sheet) => void;
  readonly undo?: (() => void) | undefined;
}

/** What each step gets: the sheet, and the ways to change it. */
export interface Desk {
  /** Away from the answer, its board is the one that the ticked steps have led to. */
  readonly sheet: Sheet;
  /** Edits the puzzle, which can be undone. What the edit throws is shown, and nothing changes. */
  readonly change: (edit: () => Puzzle, notes?: Partial<Notes>, notice?: Notice) => void;
  /** Puts another sheet in this one's place, which can be undone. Throws if it is too large. */
  readonly replace: (sheet: Sheet, notice?: Notice) => void;
  /** Changes the player's words, which can be undone, or their place. */
  readonly note: (notes: Partial<Notes>, notice?: Notice) => void;
  readonly undo: (() => void) | undefined;
  /** True for someone who invents the puzzle, and so has no game to copy it from. */
  readonly isMaking?: boolean;
  /** False until the player has done something on this visit. */
  readonly hasActed: boolean;
  readonly notice: Notice | undefined;
  readonly problem: string | undefined;
}

export interface StepProps {
  readonly desk: Desk;
}
