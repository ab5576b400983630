import type { DecodeOptions, Puzzle } from '@lights/core';
import { useState, type ReactElement } from 'react';
import { attempt } from '../../ui/attempt';
import { PasteForm } from '../../ui/PasteForm';
import { Problem } from '../../ui/Problem';
import { readText, type Question } from './questions';

interface Asking extends Question {
  readonly text: string;
  /** Why the last reply did not work. */
  readonly problem?: string | undefined;
}

interface TextEntryProps {
  /** What it throws is shown under the text. */
  readonly onBoard: (board: Puzzle) => void;
}

/** Reads a typed board, and asks the player about whatever it leaves open. */
export function TextEntry({ onBoard }: TextEntryProps): ReactElement {
  const [asking, setAsking] = useState<Asking>();

  function read(text: string, settled?: DecodeOptions): void {
    const reading = readText(text, settled);
    if ('board' in reading) onBoard(reading.board);
    else setAsking({ ...reading, text });
  }

  function reply(asked: Asking, settled: DecodeOptions): void {
    const { problem } = attempt(() => read(asked.text, settled));
    if (problem) setAsking({ ...asked, problem });
  }

  return (
    <div className="field" onInput={() => setAsking(undefined)}>
      <PasteForm
        label="Or paste a board, a code or a Flip game ID"
        example={'#..#.\n.###.\n..#..'}
        action="Read the board"
        onText={read}
      />
      {asking && (
        <fieldset key={asking.ask} className="choice guide-question">
          <legend>{asking.ask}</legend>
          <div className="actions">
            {asking.replies.map(([label, settled], at) => (
              <button
                key={label}
                type="button"
                className="button"
                autoFocus={!at}
                onClick={() => reply(asking, settled)}
              >
                {label}
              </button>
            ))}
            <Problem>{asking.problem}</Problem>
          </div>
        </fieldset>
      )}
    </div>
  );
}
