import { streakOf, today } from '@lights/core/daily';
import { isInProgress } from '@lights/core/internal';
import { useEffect, useState, type ReactElement } from 'react';
import { LEVELS, totalStars } from '../campaign/levels';
import { countsIn, solvedDays } from '../daily/calendar';
import { Page } from '../shell/Page';
import { results as bests, useResults } from '../storage/results';
import { useTallies } from '../storage/rounds';
import { discard, savedGames, type SavedGame } from '../storage/saves';
import { scheme, SCHEMES, theme } from '../storage/settings';
import { useStore } from '../storage/shelf';
import { Card } from '../ui/Card';
import { Choice } from '../ui/Choice';
import { Figures } from '../ui/Figures';
import { ThemeChoice } from '../ui/ThemeChoice';
import { capital } from '../ui/words';
import { Bests } from './Bests';
import { MinesRecord } from './MinesRecord';
import { nameOf } from './names';
import { Safekeeping } from './Safekeeping';
import { Transfer } from './Transfer';
import { Unfinished } from './Unfinished';

const earnsStars = (id: string): boolean => /^(daily|campaign)\//.test(id);

export default function ProgressPage(): ReactElement {
  const results = useResults();
  const [saves, setSaves] = useState(savedGames);
  const refresh = (): void => setSaves(savedGames());
  const minesLevels = [...useTallies().keys()].sort();
  const hasProgress =
    Object.keys(results).length > 0 ||
    minesLevels.length > 0 ||
    saves.some(({ save }) => save && isInProgress(save.timeline));

  /** A level is then as new: its help mark would stand in the way of three stars. */
  function removeStars(id: string): void {
    bests.remove([id]);
    if (!id.startsWith('campaign/')) return;
    const isSpent = ({ route, save }: SavedGame): boolean =>
      route === `/${id}` && !!(save?.timeline.ended || save?.timeline.helped);
    savedGames().filter(isSpent).forEach(discard);
    refresh();
  }

  // Another tab may have played on while this one was not in front.
  useEffect(() => {
    const readAgain = (): void => setSaves(savedGames());
    addEventListener('focus', readAgain);
    return () => removeEventListener('focus', readAgain);
  }, []);

  return (
    <Page
      title="Progress and settings"
      lead="No account and no tracking: it all stays on your device."
    >
      <div className="card lit banner">
        <Figures
          figures={{
            Stars: `${totalStars(results)} / ${LEVELS.length * 3}`,
            Streak: streakOf(countsIn(results), today()),
            'Days solved': solvedDays(results),
          }}
        />
      </div>
      <div className="halves">
        <div className="cards">
          <Unfinished saves={saves} onChange={refresh} />
          <Bests
            nameOf={(id) => !earnsStars(id) && nameOf(`/${id}`)}
            empty="Your fastest times and highest scores will show here."
          />
          <Bests
            title="Levels and days"
            nameOf={(id) => earnsStars(id) && nameOf(`/${id}`)}
            empty="The levels and daily puzzles that you solve will show here."
            onRemove={removeStars}
          />
          {minesLevels.map((level) => (
            <MinesRecord key={level} level={level} />
          ))}
          <Transfer onImport={refresh}>
            <Safekeeping hasProgress={hasProgress} />
          </Transfer>
        </div>
        <Card title="Appearance">
          <Choice
            legend="Site"
            value={useStore(scheme.value)}
            options={SCHEMES.map((name) => [name, capital(name)])}
            onChange={scheme.set}
          />
          <ThemeChoice legend="Games" value={useStore(theme.value)} onChange={theme.set} />
        </Card>
      </div>
    </Page>
  );
}
