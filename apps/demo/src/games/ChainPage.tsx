import { decode, encode, fromXml, toXml, type ChainGame } from '@lights/core/chain';
import { BigChainView, useBigChain } from '@lights/react';
import type { ReactElement } from 'react';
import { ShareButton } from '../link/ShareButton';
import { useOpenGame } from '../link/useOpenGame';
import { SECTIONS } from '../shell/sections';
import { results } from '../storage/results';
import { useTheme } from '../storage/settings';
import { Card } from '../ui/Card';
import { FileButton } from '../ui/FileButton';
import { SaveButton } from '../ui/SaveButton';
import { ChainDeal } from './ChainDeal';
import { GameIdForm } from './GameIdForm';
import { GamePage, sourceOf, type LinkedProps } from './GamePage';

const RULES = [
  'A chain is two or more dots of one colour, side by side.',
  'Click a chain to see its score, and again to remove it. Dots fall, and empty columns close.',
  'One long chain scores far more than several short ones, so save a colour for last.',
];

function resultId({ rows, cols, colorCount, scoring }: ChainGame): string {
  const rule = scoring === 'pairs' ? '' : `/${scoring}-scoring`;
  return `chain/${rows}x${cols}/${colorCount}-colours${rule}`;
}

export default function ChainPage({ linked }: LinkedProps<ChainGame>): ReactElement {
  const open = useOpenGame(encode);
  const controller = useBigChain({
    ...sourceOf('/chain', linked),
    onEnd(game, { helped }) {
      // A file may bring a score with it, which was not earned here.
      if (linked || controller.start.score) return;
      results.put(resultId(game), { measure: 'score', value: game.score, helped });
    },
  });

  function asXml(): string {
    const { game, ...around } = controller.snapshot();
    return toXml(game, around);
  }

  return (
    <GamePage
      section={SECTIONS.chain}
      lead="Gather the dots into long chains, and see if you can beat the solver."
      rules={RULES}
      bests="Your highest score on each kind of board will show here."
      linked={linked}
      wide={controller.game.cols > 16}
      share={<ShareButton of={{ current: controller }} encode={encode} />}
      game={
        <BigChainView controller={controller} theme={useTheme()} hide={linked && ['newGame']} />
      }
    >
      {!linked && (
        <ChainDeal
          game={controller.game}
          clearable={controller.options.clearable}
          onDeal={controller.newGameWith}
        />
      )}
      <Card title="Files and game IDs">
        <div className="actions">
          <SaveButton fileName="big-chain.xml" content={asXml}>
            Save XML
          </SaveButton>
          {!linked && (
            <FileButton
              accept=".xml,text/xml"
              maxMegabytes={8}
              onFile={async (file) => {
                controller.open(fromXml(await file.text()));
                // A file can hold any board, so it sets no unhelped record.
                controller.markHelped();
              }}
            >
              Load XML
            </FileButton>
          )}
        </div>
        <GameIdForm
          program="Same Game"
          example="3x2c3s2:1,1,2,3,3,2"
          onId={(id) => open(decode(id))}
        />
      </Card>
    </GamePage>
  );
}
