import {
  decode,
  fromXml,
  isLightsError,
  type ChainGame,
  type DecodeOptions,
  type Scoring,
} from '@lights/core/chain';
import { useState, type ReactElement } from 'react';
import { MAX_SIDE } from '../play/setup';
import { PasteForm } from '../ui/PasteForm';
import { Select } from '../ui/Select';
import { Stepper } from '../ui/Stepper';

/** What the reader may ask about a typed grid, each with the answer that its field starts at. */
const QUESTIONS: DecodeOptions = { zero: 'gap', headers: 'none', rows: 1, cols: 1 };

interface ChainPasteProps {
  /** For a typed grid, which names no rule. */
  readonly scoring: Scoring;
  readonly onGame: (game: ChainGame) => void;
}

export function ChainPaste({ scoring, onGame }: ChainPasteProps): ReactElement {
  const [asked, setAsked] = useState<{ text?: string; answers: DecodeOptions }>({ answers: {} });
  const { zero, headers, rows, cols } = asked.answers;
  const answer = (change: DecodeOptions): void =>
    setAsked({ ...asked, answers: { ...asked.answers, ...change } });

  function read(text: string): void {
    // Answers about one text say nothing of another.
    const answers = text === asked.text ? asked.answers : {};
    try {
      const isXml = text.trimStart().startsWith('<');
      onGame(isXml ? fromXml(text.trim()).game : decode(text, { ...answers, scoring }));
    } catch (error) {
      const option = isLightsError(error) && (error.option as keyof DecodeOptions | undefined);
      const question = option ? { [option]: QUESTIONS[option] } : {};
      setAsked({ text, answers: { ...question, ...answers } });
      throw error;
    }
  }

  return (
    <PasteForm
      label="A game ID from Simon Tatham’s Same Game. A code, XML or a grid of digits, letters or emoji will do too"
      example={'3x2c3s2:1,1,2,3,3,2\nor one row a line:\nRRG\nBBG'}
      action="Play this ID"
      onText={read}
    >
      {zero && (
        <Select
          label="Zero"
          value={zero}
          options={{ gap: 'A gap', color: 'A colour' }}
          onChange={(next) => answer({ zero: next })}
        />
      )}
      {headers && (
        <Select
          label="Headers"
          value={headers}
          options={{ none: 'None', top: 'Top', left: 'Left', both: 'Both' }}
          onChange={(next) => answer({ headers: next })}
        />
      )}
      {rows && (
        <Stepper
          label="Rows in the text"
          value={rows}
          max={MAX_SIDE}
          onChange={(next) => answer({ rows: next })}
        />
      )}
      {cols && (
        <Stepper
          label="Columns in the text"
          value={cols}
          max={MAX_SIDE}
          onChange={(next) => answer({ cols: next })}
        />
      )}
    </PasteForm>
  );
}
