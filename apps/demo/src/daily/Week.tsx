import { range } from '@lights/core/internal';
import { addDays } from '@lights/core/daily';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { starsOf, useResults } from '../storage/results';
import { Card } from '../ui/Card';
import { Figures } from '../ui/Figures';
import { Stars } from '../ui/Stars';
import { dailyOf, formatDate, solvedDays } from './calendar';

interface WeekProps {
  readonly now: string;
  /** The day whose puzzle is on show. */
  readonly date: string;
  readonly streak: number;
}

export function Week({ now, date, streak }: WeekProps): ReactElement {
  const results = useResults();
  return (
    <Card title="Your week">
      <div className="plates week">
        {range(7).map((index) => {
          const day = addDays(now, index - 6);
          const daily = dailyOf(day);
          return (
            <Link
              key={day}
              href={`/${daily.id}`}
              aria-current={day === date ? 'date' : undefined}
              data-solved={results[daily.id] && true}
            >
              <small>{formatDate(day, { weekday: 'short' })}</small>
              <b>{formatDate(day, { day: 'numeric' })}</b>
              <Stars earned={starsOf(results[daily.id], daily.par)} />
            </Link>
          );
        })}
      </div>
      <Figures figures={{ Streak: streak, 'Days solved': solvedDays(results) }} />
      <p className="note">
        The streak counts the puzzles solved before their day was over. A missed one still earns its
        stars.
      </p>
    </Card>
  );
}
