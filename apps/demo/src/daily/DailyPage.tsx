import { rules } from '@lights/core';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { Link, useParams } from 'wouter';
import { ParPuzzle } from '../campaign/ParPuzzle';
import { Rating, StarRules } from '../campaign/Rating';
import { addressOf } from '../link/links';
import { VARIANTS } from '../play/variants';
import { DeadEnd } from '../shell/DeadEnd';
import { Page, Stage } from '../shell/Page';
import { showingGame } from '../shell/showGame';
import { openSession } from '../storage/openSession';
import { useResults } from '../storage/results';
import { Card } from '../ui/Card';
import { CopyButton } from '../ui/CopyButton';
import {
  addDays,
  countsForStreak,
  dailyOf,
  formatDate,
  isDate,
  resultText,
  streakOf,
  today,
} from './calendar';
import { useToday } from './useToday';
import { Week } from './Week';

export default function DailyPage(): ReactElement {
  const now = useToday();
  const { date } = useParams();
  if (date === undefined) return <Latest now={now} />;
  if (!isDate(date)) return <DeadEnd problem="This address names no date." />;
  // A friend's link may come from a place where it is tomorrow already.
  if (date > addDays(now, 1)) {
    return <DeadEnd title="Too early" problem="That day has not come yet." />;
  }
  return <Day date={date} now={now} />;
}

/** Today's puzzle, which midnight leaves in place. */
function Latest({ now }: { readonly now: string }): ReactElement {
  const [date, setDate] = useState(now);
  return <Day date={date} now={now} onMoveOn={setDate} />;
}

interface DayProps {
  readonly date: string;
  readonly now: string;
  /** Gets today's date when the page comes back into view with no game in progress. */
  readonly onMoveOn?: (date: string) => void;
}

function Day({ date, now, onMoveOn }: DayProps): ReactElement {
  const results = useResults();
  const { id, variant, par, options } = useMemo(() => dailyOf(date), [date]);
  const session = useMemo(() => openSession(rules, `/${id}`, { options }), [id, options]);

  useEffect(() => {
    function moveOnIfIdle(): void {
      const { status, lineLength } = session.getSnapshot();
      if (status !== 'playing' || !lineLength) onMoveOn?.(today());
    }
    document.addEventListener('visibilitychange', moveOnIfIdle);
    return () => document.removeEventListener('visibilitychange', moveOnIfIdle);
  }, [session, onMoveOn]);

  const { name, rule } = VARIANTS[variant];
  const best = results[id];
  const streak = streakOf(results, now);
  const details = (): { offDate?: true } => (today() === date ? {} : { offDate: true });
  const toToday = date !== now && (
    <Link href={`/daily/${now}`} className="button primary">
      Play today’s puzzle
    </Link>
  );
  return (
    <Page title="Daily puzzle" lead={`${name}. ${rule}`}>
      <Stage
        game={<ParPuzzle id={id} session={session} details={details} />}
        bar={
          <>
            <Rating best={best} par={par} />
            {best ? (
              <CopyButton primary name="Your result" text={() => resultText(date, best, streak)}>
                Copy my result
              </CopyButton>
            ) : (
              toToday
            )}
          </>
        }
      >
        <Card title={formatDate(date, { dateStyle: 'full' })} lit={!!best}>
          <p aria-live="polite">
            {date !== now && (date < now ? 'This day is over. ' : 'This is tomorrow’s puzzle. ')}
            {date !== now && !countsForStreak(best) && 'A win now earns stars, but no streak.'}
          </p>
          {best && toToday && <div className="actions">{toToday}</div>}
          <StarRules par={par} session={session} />
          <div className="actions">
            {best && (
              <button type="button" className="button" onClick={showingGame(session.restart)}>
                Try again
              </button>
            )}
            <CopyButton name="Link to this puzzle" text={() => addressOf(`/${id}`)}>
              Copy a link
            </CopyButton>
          </div>
        </Card>
        <Week now={now} date={date} />
      </Stage>
    </Page>
  );
}
