import { range } from '@lights/core';
import { useEffect, useState, type ReactElement } from 'react';
import { Link, useParams } from 'wouter';
import { ParPuzzle } from '../campaign/ParPuzzle';
import { Rating } from '../campaign/Rating';
import { addressOf } from '../link/links';
import { VARIANTS } from '../play/variants';
import { DeadEnd } from '../shell/DeadEnd';
import { Page, Stage } from '../shell/Page';
import { starsOf, useResults } from '../storage/results';
import { Card } from '../ui/Card';
import { CopyButton } from '../ui/CopyButton';
import { Figures } from '../ui/Figures';
import { Stars } from '../ui/Stars';
import {
  addDays,
  dailyOf,
  formatDate,
  isDate,
  resultText,
  solvedDays,
  streakOf,
  today,
} from './calendar';

/** Changes only when the page comes back into view, so that midnight swaps no board in play. */
function useToday(): string {
  const [now, setNow] = useState(today);
  useEffect(() => {
    const refresh = (): void => setNow(today());
    document.addEventListener('visibilitychange', refresh);
    return () => document.removeEventListener('visibilitychange', refresh);
  }, []);
  return now;
}

export default function DailyPage(): ReactElement {
  const now = useToday();
  const { date = now } = useParams();
  const results = useResults();
  if (!isDate(date)) return <DeadEnd problem="This address names no date." />;
  // A friend's link may come from a place where it is tomorrow already.
  if (date > addDays(now, 1))
    return <DeadEnd title="Too early" problem="That day has not come yet." />;

  const { id, variant, par, options } = dailyOf(date);
  const { name, rule } = VARIANTS[variant];
  const best = results[id];
  const streak = streakOf(results, now);
  return (
    <Page title="Daily puzzle" lead={`${name}. ${rule}`}>
      <Stage game={<ParPuzzle id={id} {...options} />}>
        <Card title={formatDate(date, { dateStyle: 'full' })} lit={!!best}>
          <Rating best={best} par={par} />
          <div className="actions">
            {best && (
              <CopyButton primary name="Your result" text={() => resultText(date, best, streak)}>
                Copy my result
              </CopyButton>
            )}
            <CopyButton name="Link to this puzzle" text={() => addressOf(`/${id}`)}>
              Copy a link
            </CopyButton>
          </div>
        </Card>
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
          <p className="note">Missed a day? Solve it now, and your streak is whole again.</p>
        </Card>
      </Stage>
    </Page>
  );
}
