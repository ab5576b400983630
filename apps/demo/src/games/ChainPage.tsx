import { encode, fromXml, toXml, type ChainGame, type XmlGame } from '@lights/core/chain';
import { BigChainView, useBigChain } from '@lights/react';
import type { ReactElement } from 'react';
import { gameRoute } from '../link/links';
import { Share } from '../link/Share';
import { useOpenGame } from '../link/useOpenGame';
import { PictureButtons } from '../picture/PictureButtons';
import { PictureReader } from '../picture/PictureReader';
import { HelpNote } from '../play/HelpNote';
import { wideFor } from '../shell/Page';
import { SECTIONS } from '../shell/sections';
import { showGame, showingGame } from '../shell/showGame';
import { results } from '../storage/results';
import { useTheme } from '../storage/settings';
import { keepAccount } from '../ui/accounts';
import { Card } from '../ui/Card';
import { FileButton } from '../ui/FileButton';
import { SaveButton } from '../ui/SaveButton';
import type { Account } from '../ui/WhatWasRead';
import { count } from '../ui/words';
import { ChainDeal } from './ChainDeal';
import { ChainPaste } from './ChainPaste';
import { GamePage, sourceOf, type LinkedProps } from './GamePage';
import { useKeptBest } from './useKeptBest';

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
  const controller = useBigChain({
    ...sourceOf('/chain', linked),
    onEnd(game, { helped }) {
      // A file may bring a score with it, which was not earned here.
      if (linked || controller.start.score) return;
      results.put(resultId(game), { measure: 'score', value: game.score, helped });
    },
  });
  const { session, start, replay } = controller;
  const openBeside = useOpenGame(session, encode);
  useKeptBest(controller);

  function open(game: ChainGame, account?: Partial<Account>): void {
    openBeside(game);
    const colors = count(new Set(game.cells.filter(Boolean)).size, 'colour');
    const text = `Read ${count(game.rows, 'row')} of ${game.cols}, with ${colors}.`;
    keepAccount(gameRoute(encode(game)), { text, ...account });
  }

  function openFile(file: XmlGame): void {
    controller.open(file);
    // A file can hold any board, so it sets no unhelped record.
    controller.markHelped();
    showGame();
  }

  /** What is on show, which during a replay is not the player's game. */
  function asXml(): string {
    const { game, ...around } = replay ?? controller.snapshot();
    return toXml(game, around);
  }

  return (
    <GamePage
      section={SECTIONS.chain}
      lead="Gather the dots into long chains, and see if you can beat the solver."
      rules={RULES}
      bests="Your highest score on each kind of board will show here."
      bestsNote={
        start.score ? (
          <p>This game came from a file with points already scored, so it sets no best.</p>
        ) : (
          <HelpNote
            session={session}
            cost="even a higher score cannot beat one made without help"
          />
        )
      }
      linked={linked}
      wide={wideFor(controller.game.cols)}
      share={<Share session={session} encode={encode} shown={replay?.game} />}
      game={
        <BigChainView controller={controller} theme={useTheme()} hide={linked && ['newGame']} />
      }
    >
      {!linked && (
        <ChainDeal
          game={controller.game}
          clearable={controller.options.clearable}
          onDeal={showingGame(controller.newGameWith)}
        />
      )}
      <Card title="Stuck in another program?">
        <PictureButtons />
        <PictureReader kind="chain" scoring={start.scoring} onBoard={open} />
      </Card>
      <Card title="Files and game IDs">
        <div className="actions">
          <SaveButton fileName="big-chain.xml" content={asXml}>
            Save XML
          </SaveButton>
          {!linked && (
            <FileButton
              maxMegabytes={8}
              onFile={async (file) => openFile(fromXml(await file.arrayBuffer()))}
            >
              Load XML
            </FileButton>
          )}
        </div>
        {!linked && (
          <p className="note">
            A file can hold any board, so a game from one counts as helped. One that brings a score
            sets no best.
          </p>
        )}
        <ChainPaste scoring={start.scoring} onGame={open} onFile={openFile} />
      </Card>
    </GamePage>
  );
}
