import { memo, useSyncExternalStore, type ReactElement } from 'react';
import { ignoreSecondPress } from '../base/ignoreSecondPress';
import { useHydrated } from '../base/useHydrated';
import type { Words } from '../labels/phrase';
import { formatSeconds, watchClock } from './clock';
import type { DailyLabelSet } from './labels';
import { Share } from './Share';
import type { Daily } from './types';

interface DailyPanelProps {
  readonly daily: Omit<Daily<never, unknown, unknown>, 'session'>;
  readonly url: string | undefined;
  readonly labels: Words<DailyLabelSet>;
  /** True where no toolbar offers today's board. */
  readonly offersToday: boolean;
}

const UNKNOWN = '–';

function Countdown({ until }: { readonly until: number }): string {
  return useSyncExternalStore(
    watchClock,
    () => formatSeconds(Math.max(0, Math.ceil(until / 1000) - Math.floor(Date.now() / 1000))),
    () => UNKNOWN,
  );
}

function formatDate(date: string, lang: string): string {
  const format = { dateStyle: 'long', timeZone: 'UTC', numberingSystem: 'latn' } as const;
  return new Date(date).toLocaleDateString(lang, format);
}

/** The date, the streak, the time to the next board, and the result once there is one. */
export const DailyPanel = memo(function DailyPanel(props: DailyPanelProps): ReactElement {
  const { daily, url, labels, offersToday } = props;
  const { date, streak, nextAt, result, showToday } = daily;
  // A server knows neither the player nor how their browser writes a date.
  const hydrated = useHydrated();
  const day = hydrated ? formatDate(date, labels.lang) : UNKNOWN;
  return (
    <div className="lights-panel" role="group" aria-label={labels.dailyTitle} data-panel="daily">
      <div className="lights-stats">
        <span>{labels.dailyTitle}</span>
        <time dateTime={hydrated ? date : undefined}>{day}</time>
      </div>
      <div className="lights-stats">
        <span data-stat="streak">
          {labels.streak} <b>{hydrated ? labels.number(streak) : UNKNOWN}</b>
        </span>
        {!showToday && (
          <span data-stat="next" role="timer">
            {labels.nextIn}{' '}
            <b>
              <Countdown until={nextAt} />
            </b>
          </span>
        )}
      </div>
      {showToday && offersToday && (
        <button
          type="button"
          className="lights-button"
          data-action="today"
          onClick={(event) => {
            ignoreSecondPress(event);
            showToday();
          }}
        >
          {labels.playToday}
        </button>
      )}
      {result && (
        <Share
          key={date}
          title={`${labels.dailyTitle} · ${day}`}
          result={result}
          streak={daily.streakThrough}
          url={url}
          labels={labels}
        />
      )}
    </div>
  );
});
