import { encode, type Puzzle } from '@lights/core';
import type { GameHandle } from '@lights/react';
import { useRef, type ReactElement } from 'react';
import { Link, useParams } from 'wouter';
import { ShareButton } from '../link/ShareButton';
import { VARIANTS } from '../play/variants';
import { DeadEnd } from '../shell/DeadEnd';
import { Page, Stage } from '../shell/Page';
import { useResults } from '../storage/results';
import { Card } from '../ui/Card';
import { levelId, levelOptions, LEVELS } from './levels';
import { ParPuzzle } from './ParPuzzle';
import { Rating } from './Rating';

export default function LevelPage(): ReactElement {
  const params = useParams();
  const results = useResults();
  const puzzle = useRef<GameHandle<Puzzle, number>>(null);
  const level = LEVELS.find(({ number }) => `${number}` === params.level);
  if (!level) return <DeadEnd problem={`The campaign has levels 1 to ${LEVELS.length}.`} />;

  const best = results[levelId(level)];
  const next = LEVELS.at(level.number);
  const { name, rule } = VARIANTS[level.variant];
  return (
    <Page title={`Level ${level.number}: ${name}`} lead={rule}>
      <Stage
        game={<ParPuzzle id={levelId(level)} {...levelOptions(level)} controllerRef={puzzle} />}
      >
        <Card lit={!!best}>
          <Rating best={best} par={level.par} />
          <div className="actions">
            {next && (
              <Link href={`/${levelId(next)}`} className={best ? 'button primary' : 'button'}>
                {best ? 'Next level' : 'Skip this level'}
              </Link>
            )}
            {best && (
              <button
                type="button"
                className="button"
                // Unlike Restart, this forgets that there was help.
                onClick={() => puzzle.current?.load(puzzle.current.start)}
              >
                Try afresh
              </button>
            )}
          </div>
          <div className="actions ruled">
            <Link href="/campaign" className="button">
              All levels
            </Link>
            <ShareButton of={puzzle} encode={encode} />
          </div>
        </Card>
      </Stage>
    </Page>
  );
}
