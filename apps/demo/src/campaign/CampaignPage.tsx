import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { VARIANTS } from '../play/variants';
import { Page } from '../shell/Page';
import { useResults } from '../storage/results';
import { Card } from '../ui/Card';
import { Dots } from '../ui/Dots';
import { Figures } from '../ui/Figures';
import { Stars } from '../ui/Stars';
import { CHAPTERS, levelId, LEVELS, levelStars, totalStars } from './levels';

export default function CampaignPage(): ReactElement {
  const results = useResults();
  const unsolved = LEVELS.filter((level) => !results[levelId(level)]);
  const [next] = unsolved;
  return (
    <Page
      title="Campaign"
      lead="From one press to the hardest classic board, one variant at a time."
    >
      <div className="card lit banner">
        <Figures
          figures={{
            Stars: `${totalStars(results)} / ${LEVELS.length * 3}`,
            Levels: `${LEVELS.length - unsolved.length} / ${LEVELS.length}`,
          }}
        />
        <div className="actions">
          {next && (
            <Link href={`/${levelId(next)}`} className="button primary">
              Play level {next.number}
            </Link>
          )}
          <Link href="/lesson" className="button">
            Learn the method
          </Link>
        </div>
      </div>
      <div className="chapters">
        {CHAPTERS.map((levels, chapter) => {
          const { name, icon } = VARIANTS[levels[0].variant];
          return (
            <Card
              key={chapter}
              title={
                <>
                  <Dots picture={icon} />
                  {chapter === CHAPTERS.length - 1 ? `${name}, in earnest` : name}
                </>
              }
            >
              <div className="plates">
                {levels.map((level) => (
                  <Link
                    key={level.number}
                    href={`/${levelId(level)}`}
                    aria-current={level === next ? 'step' : undefined}
                    data-solved={!unsolved.includes(level) || undefined}
                  >
                    <span className="unseen">Level </span>
                    <b>{level.number}</b>
                    <Stars earned={levelStars(level, results)} />
                  </Link>
                ))}
              </div>
            </Card>
          );
        })}
      </div>
    </Page>
  );
}
