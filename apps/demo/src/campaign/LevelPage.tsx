import { encode, rules } from '@lights/core';
import { useMemo, type ReactElement } from 'react';
import { Link, useParams } from 'wouter';
import { Share } from '../link/Share';
import { VARIANTS } from '../play/variants';
import { DeadEnd } from '../shell/DeadEnd';
import { Page, Stage } from '../shell/Page';
import { showGame } from '../shell/showGame';
import { openSession } from '../storage/openSession';
import { useResults } from '../storage/results';
import { Card } from '../ui/Card';
import { levelId, levelOptions, LEVELS, type Level } from './levels';
import { ParPuzzle } from './ParPuzzle';
import { Rating, StarRules } from './Rating';

export default function LevelPage(): ReactElement {
  const params = useParams();
  const level = LEVELS.find(({ number }) => `${number}` === params.level);
  if (!level) return <DeadEnd problem={`The campaign has levels 1 to ${LEVELS.length}.`} />;
  return <Playing level={level} />;
}

function Playing({ level }: { readonly level: Level }): ReactElement {
  const session = useMemo(
    () => openSession(rules, `/${levelId(level)}`, { options: levelOptions(level) }),
    [level],
  );
  const best = useResults()[levelId(level)];
  const next = LEVELS.at(level.number);
  const { name, rule } = VARIANTS[level.variant];

  /** Unlike Restart, this forgets that there was help. */
  function tryAfresh(): void {
    session.load(session.getSnapshot().start);
    showGame();
  }

  return (
    <Page title={`Level ${level.number}: ${name}`} lead={rule}>
      <Stage
        game={<ParPuzzle id={levelId(level)} session={session} />}
        bar={
          <>
            <Rating best={best} par={level.par} />
            {next && (
              <Link href={`/${levelId(next)}`} className={best ? 'button primary' : 'button'}>
                {best ? 'Next level' : 'Skip this level'}
              </Link>
            )}
          </>
        }
      >
        <Card lit={!!best}>
          <StarRules par={level.par} session={session} />
          <div className="actions ruled">
            {best && (
              <button type="button" className="button" onClick={tryAfresh}>
                Try afresh
              </button>
            )}
            <Link href="/campaign" className="button">
              All levels
            </Link>
            <Share session={session} encode={encode} />
          </div>
        </Card>
      </Stage>
    </Page>
  );
}
