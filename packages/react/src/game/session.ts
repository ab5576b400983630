import type { Game, SeedOption } from '@lights/core';
import type { Timeline } from '@lights/core/timeline';
import type { Binding, Controller } from './types';

/** One player's sitting at a game: its timeline, and what the hook knows beside it. */
export interface Session<G extends Game, Move, Options> {
  readonly timeline: Timeline<G, Move>;
  /** How many times New game was used: under a seed, it picks the next board. */
  readonly deals: number;
  /** The options from `newGameWith`. */
  readonly chosen?: Options;
  readonly playedMs: number;
  readonly changedAt: number;
  readonly last?: Controller<G, Move, Options>['last'];
  readonly hintRequested?: boolean;
}

export function openSession<G extends Game, Move, Options>(
  timeline: Timeline<G, Move>,
): Session<G, Move, Options> {
  return { timeline, deals: 0, playedMs: 0, changedAt: Date.now() };
}

export function isRunning<G extends Game, Move, Options extends SeedOption>(
  { rules }: Binding<G, Move, Options, unknown>,
  { moves, game }: Timeline<G, Move>,
): boolean {
  return moves.length > 0 && rules.status(game) === 'playing';
}

export function givesBoard(binding: { readonly boardOption?: string }, options: object): boolean {
  return (binding.boardOption ?? 'cells') in options;
}

/** Parts `props` into those with one of `names`, and the rest. An undefined prop is not given. */
export function part<Named, Rest = never>(props: object, names: readonly string[]): [Named, Rest] {
  const named: Record<string, unknown> = {};
  const rest: Record<string, unknown> = { ...props };
  for (const name of names) {
    if (rest[name] !== undefined) named[name] = rest[name];
    delete rest[name];
  }
  return [named as Named, rest as Rest];
}
