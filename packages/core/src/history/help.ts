import type { Game, Rules } from '../game';

/**
 * The help that a player has had on a board. `'undo'` is help from undo alone, which a restart
 * clears in a game without secrets. `'lasting'` is any other, and lasts as long as the board.
 */
export type Help = 'none' | 'undo' | 'lasting';

interface Marked {
  readonly helped: boolean;
  readonly help?: Help | undefined;
}

/** A mark that does not say where it came from, as in a save of format 1, lasts. */
export function helpOf({ helped, help = 'none' }: Marked): Help {
  return helped && help === 'none' ? 'lasting' : help;
}

/** Where nothing is hidden, an undo shows nothing that a restart would not. */
export function restartClearsHelp<G extends Game>(
  rules: Rules<G, never>,
  { help }: Marked,
): boolean {
  return help === 'undo' && !rules.restart;
}
