import { useState, type ReactElement } from 'react';
import { LEVELS, totalStars } from '../campaign/levels';
import { solvedDays, streakOf, today } from '../daily/calendar';
import { Page } from '../shell/Page';
import { useResults } from '../storage/results';
import { savedGames } from '../storage/saves';
import { scheme, SCHEMES, theme } from '../storage/settings';
import { useStore } from '../storage/shelf';
import { Card } from '../ui/Card';
import { Choice } from '../ui/Choice';
import { Figures } from '../ui/Figures';
import { ThemeChoice } from '../ui/ThemeChoice';
import { capital } from '../ui/words';
import { Bests } from './Bests';
import { nameOf } from './names';
import { Transfer } from './Transfer';
import { Unfinished } from './Unfinished';

export default function ProgressPage(): ReactElement {
  const results = useResults();
  const [saves, setSaves] = useState(savedGames);
  const refresh = (): void => setSaves(savedGames());
  return (
    <Page
      title="Progress and settings"
      lead="No account and no tracking: it all stays on your device."
    >
      <div className="card lit banner">
        <Figures
          figures={{
            Stars: `${totalStars(results)} / ${LEVELS.length * 3}`,
            Streak: streakOf(results, today()),
            'Days solved': solvedDays(results),
          }}
        />
      </div>
      <div className="halves">
        <div className="cards">
          <Unfinished saves={saves} onChange={refresh} />
          <Bests
            nameOf={(id) => !/^(daily|campaign)\//.test(id) && nameOf(`/${id}`)}
            empty="Your fastest times and highest scores will show here."
          />
          <Transfer onImport={refresh} />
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
