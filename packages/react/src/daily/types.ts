import type { Game, Status } from '@lights/core';
import type { Counts } from '@lights/core/daily';
import type { Session } from '@lights/core/session';

/** What `daily` may be in place of `true`. */
export interface DailyOptions {
  /** Dailies of different names have their own boards, saves and streaks. @default 'daily' */
  readonly name?: string | undefined;
  /** Where the day turns, such as `Europe/Berlin`. With it a server draws the board. @default the player's own */
  readonly timeZone?: string | undefined;
  /** Shows the board of this day, as `YYYY-MM-DD`, for an archive or a link. @default today */
  readonly date?: string | undefined;
  /** The address in the text to share. @default the page's, without its query or hash */
  readonly url?: string | undefined;
}

/** What a whole game with an end takes. */
export interface DailyProps {
  /**
   * Gives everyone the same board on a date, and saves it. Under the game stand the streak, the
   * time to the next board and the result to share.
   * @default false
   */
  readonly daily?: boolean | DailyOptions | undefined;
}

/** What {@link useDaily} takes. */
export interface DailyConfig<G extends Game, Options> extends Omit<DailyOptions, 'url'> {
  /** The game's options: for every day, or for each. */
  readonly options?: Options | ((date: string) => Options) | undefined;
  /** This very board, in place of the day's deal. */
  readonly start?: G | undefined;
  /** One try a day, without help. @default false */
  readonly ranked?: boolean | undefined;
  /** Where the games are saved: one key for all days, or one for each. @default from the game and `name` */
  readonly storageKey?: string | ((date: string) => string) | undefined;
  /** For a site that keeps the results itself: whether a day counts for the streak. None is then stored. */
  readonly counts?: Counts | undefined;
  /** Throws for a game that cannot be shown. */
  readonly check?: ((game: G) => void) | undefined;
}

/** How a day's game first ended. Only a loss gives way to a later try. */
export interface DayResult {
  readonly status: Status;
  readonly moveCount: number;
  /** Only for a first try, since a restart sets the clock back. */
  readonly playedMs?: number | undefined;
  readonly helped: boolean;
  /** In a game that has one. */
  readonly score?: number | undefined;
  /** Whether it counts for the streak: it is no loss, and came before the day was over. */
  readonly counts: boolean;
}

/** What {@link useDaily} returns. */
export interface Daily<G extends Game, Move, Options> {
  /** The game of `date`. Pass it to the game's hook or component. */
  readonly session: Session<G, Move, Options>;
  /** The day on show. Midnight leaves a board that has been played on in place. */
  readonly date: string;
  readonly today: string;
  /** The moment at which the next board comes, in milliseconds. */
  readonly nextAt: number;
  /** The player's streak today. */
  readonly streak: number;
  /** The streak that ends with `date`, to tell with its result. It is 0 if that day does not count. */
  readonly streakThrough: number;
  readonly result?: DayResult | undefined;
  /** Turns from a day that is over to today. It is absent where there is no such turn. */
  readonly showToday?: (() => void) | undefined;
  /** For an element of a server-rendered page. They tell hydration which day the server drew. */
  readonly rootProps: Readonly<Record<`data-${string}`, string>>;
}
