import { rules } from '@lights/core';
import { addDays, isDate, today } from '@lights/core/daily';
import { useDaily } from '@lights/react';
import type { ReactElement } from 'react';
import { Link, useParams } from 'wouter';
import { ParPuzzle } from '../campaign/ParPuzzle';
import { Rating, StarRules } from '../campaign/Rating';
import { addressOf, checkFitsScreen } from '../link/links';
import { VARIANTS } from '../play/variants';
import { DeadEnd } from '../shell/DeadEnd';
import { Page, Stage } from '../shell/Page';
import { showingGame } from '../shell/showGame';
import { gameKey } from '../storage/gameKeys';
import { useResults, type Best } from '../storage/results';
import { Card } from '../ui/Card';
import { CopyButton } from '../ui/CopyButton';
import { countsIn, dailyOf, formatDate, resultText, rulesOn } from './calendar';
import { Week } from './Week';

export default function DailyPage(): ReactElement {
  const { date } = useParams();
  if (date === undefined) return <Day />;
  if (!isDate(date)) return <DeadEnd problem="This address names no date." />;
  // A friend's link may come from a place where it is tomorrow already.
  if (date > addDays(today(), 1)) {
    return <DeadEnd title="Too early" problem="That day has not come yet." />;
  }
  return <Day key={date} linked={date} />;
}

/** The day that a link names, or else today. */
function Day({ linked }: { readonly linked?: string }): ReactElement {
  const results = useResults();
  const counts = countsIn(results);
  const daily = useDaily(rules, {
    date: linked,
    options: rulesOn,
    storageKey: (date) => gameKey(`/daily/${date}`),
    counts,
    check: checkFitsScreen,
  });
  const { session, date, today: now } = daily;
  const { id, variant, par } = dailyOf(date);
  const { name, rule } = VARIANTS[variant];
  const best = results[id];
  const isOver = date < now;
  const details = (): { offDate?: true } => (today() > date ? { offDate: true } : {});
  const toToday = date !== now && (
    <Link href={`/daily/${now}`} className="button primary">
      Play today’s puzzle
    </Link>
  );
  const text = (): string => resultText(date, best as Best, daily.streakThrough);
  const share = best && (
    <CopyButton primary={!isOver} name="Your result" text={text}>
      Copy my result
    </CopyButton>
  );
  // The bar stays in view with the board, and has room for one button.
  const [first, second] = (isOver ? [toToday, share] : [share, toToday]).filter(Boolean);
  return (
    <Page title="Daily puzzle" lead={`${name}. ${rule}`}>
      <Stage
        game={<ParPuzzle id={id} session={session} details={details} />}
        bar={
          <>
            <Rating best={best} par={par} />
            {first}
          </>
        }
      >
        <Card title={formatDate(date, { dateStyle: 'full' })} lit={!!best}>
          <p aria-live="polite">
            {date > now && 'This is tomorrow’s puzzle. A win now counts for tomorrow.'}
            {isOver && 'This day is over. '}
            {isOver && !counts(date) && 'A win now earns stars, but no streak.'}
          </p>
          {second && <div className="actions">{second}</div>}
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
        <Week now={now} date={date} streak={daily.streak} />
      </Stage>
    </Page>
  );
}
