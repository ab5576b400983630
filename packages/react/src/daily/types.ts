import type { Game, Status } from '@lights/core';
import type { Counts } from '@lights/core/daily';
import type { Session } from '@lights/core/session';

/** What the `daily` prop may be in place of `true`. */
export interface DailyOptions {
  /**
   * Part of the seed, which is `name/date`. Give each daily of a site its own name, for its own
   * boards, saves and streak.
   * @default 'daily'
   */
  readonly name?: string | undefined;
  /**
   * Where the day turns, such as `Europe/Berlin`. With it, a server can draw the day's board.
   * @default the player's own
   */
  readonly timeZone?: string | undefined;
  /** Shows the board of this day, as `YYYY-MM-DD`, for an archive or a link. @default today */
  readonly date?: string | undefined;
  /**
   * The address in the text that a player copies to share a result.
   * @default the page's, without its query or hash
   */
  readonly url?: string | undefined;
}

/**
 * The prop that makes a daily of the toggle puzzle, Minesweeper, Big Chain, number tiles or a game
 * of your own.
 */
export interface DailyProps {
  /**
   * Gives everyone the same board on a date, and saves it. Under the game stand the streak, the
   * time to the next board and the result to share. The games are saved under `storageKey`, by
   * default `lights:daily:<kind>:<name>`, and the results under that key with `#days` added.
   * @default false
   */
  readonly daily?: boolean | DailyOptions | undefined;
}

/** What {@link useDaily} takes. */
export interface DailyConfig<G extends Game, Options> extends Omit<DailyOptions, 'url'> {
  /** The game's options: for every day, or for each. */
  readonly options?: Options | ((date: string) => Options) | undefined;
  /** A board to play in place of the day's deal. */
  readonly start?: G | undefined;
  /** Allows one try a day, without help. @default false */
  readonly ranked?: boolean | undefined;
  /**
   * Where the games are saved: one key for all days, or a function that gives one for each.
   * @default `lights:daily:<kind>:<name>`
   */
  readonly storageKey?: string | ((date: string) => string) | undefined;
  /**
   * For a site that keeps the results itself: tells whether a day counts for the streak. No results
   * are then stored.
   */
  readonly counts?: Counts | undefined;
  /** Throws for a game that your interface cannot show. Such a game is not dealt or resumed. */
  readonly check?: ((game: G) => void) | undefined;
}

/** How a day's game ended. The first result stands, unless it was a loss. */
export interface DayResult {
  /** Whether the game was won, lost or simply over. */
  readonly status: Status;
  /** How many moves led to the end. */
  readonly moveCount: number;
  /**
   * The milliseconds played. They are given only for a first try, since a restart sets the clock
   * back.
   */
  readonly playedMs?: number | undefined;
  /** Whether the player had help, such as a hint or an undo. */
  readonly helped: boolean;
  /** The score, in a game that has one. */
  readonly score?: number | undefined;
  /** Whether it counts for the streak: it is no loss, and came before the day was over. */
  readonly counts: boolean;
}

/** What {@link useDaily} returns. */
export interface Daily<G extends Game, Move, Options> {
  /** The game of `date`. Pass it to the game's hook or component. */
  readonly session: Session<G, Move, Options>;
  /**
   * The day on show, as `YYYY-MM-DD`. After midnight it stays yesterday, if that board has been
   * played on.
   */
  readonly date: string;
  /** The present date in the daily's time zone. It changes at midnight. */
  readonly today: string;
  /** The moment at which the next board comes, in milliseconds since 1970. */
  readonly nextAt: number;
  /**
   * The days in a row that the player has finished. Yesterday's streak stands until today is over.
   */
  readonly streak: number;
  /** The streak that ends with `date`, to tell with its result. It is 0 if that day does not count. */
  readonly streakThrough: number;
  /** How the game of `date` ended, once it has. It is absent where you pass `counts`. */
  readonly result?: DayResult | undefined;
  /**
   * Turns from a day that is over to today. It is there only after midnight has left such a day on
   * show.
   */
  readonly showToday?: (() => void) | undefined;
  /**
   * On a server-rendered page, spread these on any element. They tell hydration which day the
   * server drew.
   */
  readonly rootProps: Readonly<Record<`data-${string}`, string>>;
}
