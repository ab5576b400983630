import { play, type ChainGame } from '@lights/core/chain';
import type { TaskOptions } from '../solving/useAnswer';

/** One picture of a replay. */
export interface ReplayFrame {
  readonly game: ChainGame;
  /** A cell of the chain that goes next. */
  readonly selected?: number | undefined;
}

const SELECTED_MS = 350;
const FALLING_MS = 450;
const END_MS = 2000;

/** Shows a line move by move, as a player would make it. */
export async function replay(
  game: ChainGame,
  moves: readonly number[],
  { signal, onProgress }: TaskOptions<ReplayFrame>,
): Promise<void> {
  const show = (frame: ReplayFrame, ms: number): Promise<void> => {
    if (signal?.aborted) throw signal.reason;
    onProgress?.(frame);
    return new Promise((resolve) => setTimeout(resolve, ms));
  };
  for (const selected of moves) {
    await show({ game }, FALLING_MS);
    await show({ game, selected }, SELECTED_MS);
    game = play(game, selected);
  }
  await show({ game }, END_MS);
}
