import { type ChainGame, type DecodeOptions, type Scoring, type XmlGame } from '@lights/core/chain';
import type { ReactElement } from 'react';
import { TextEntry } from '../ui/text/TextEntry';
import type { Account } from '../ui/WhatWasRead';
import { readChain, type Pasted } from './readChain';

interface ChainPasteProps {
  /** For a typed grid, which names no rule. */
  readonly scoring: Scoring;
  readonly onGame: (game: ChainGame, account: Partial<Account>) => void;
  readonly onFile: (file: XmlGame) => void;
}

export function ChainPaste({ scoring, onGame, onFile }: ChainPasteProps): ReactElement {
  return (
    <TextEntry<Pasted, DecodeOptions>
      label="A game ID from Simon Tatham’s Same Game. A code, XML or a grid of digits, letters or emoji will do too"
      example={'3x2c3s2:1,1,2,3,3,2\nor one row a line:\nRRG\nBBG'}
      action="Play this ID"
      read={(text, settled) => readChain(text, { ...settled, scoring })}
      onBoard={({ isFile, ...file }, account) =>
        isFile ? onFile(file) : onGame(file.game, account)
      }
    />
  );
}
