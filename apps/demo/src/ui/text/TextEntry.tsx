import { ignoreSecondPress } from '@lights/react/internal';
import { useState, type MouseEvent, type ReactElement } from 'react';
import { attempt } from '../attempt';
import { PasteForm } from '../PasteForm';
import { Problem } from '../Problem';
import { Stepper } from '../Stepper';
import type { Account } from '../WhatWasRead';
import type { Question, Reading } from './questions';
import './text.css';

interface Asking<Options> extends Question<Options> {
  readonly text: string;
  /** The amount that the player has set. */
  readonly told?: number;
  /** Why the last reply did not work. */
  readonly problem?: string | undefined;
}

interface TextEntryProps<Board, Options> {
  readonly label: string;
  readonly example: string;
  readonly action: string;
  readonly read: (text: string, settled?: Options) => Reading<Board, Options>;
  /** What it throws is shown under the text. */
  readonly onBoard: (board: Board, account: Partial<Account>) => void;
}

/** Reads a typed board, and asks the player about whatever it leaves open. */
export function TextEntry<Board, Options>(props: TextEntryProps<Board, Options>): ReactElement {
  const { read, onBoard, ...form } = props;
  const [asking, setAsking] = useState<Asking<Options>>();
  const amount = asking?.amount;

  function take(text: string, settled?: Options): void {
    const reading = read(text, settled);
    if (!('board' in reading)) return setAsking({ ...reading, text });
    const { board, taken, leftOut, swapped } = reading;
    onBoard(board, { taken, leftOut, swap: swapped && (() => take(text, swapped)) });
    setAsking(undefined);
  }

  function reply(click: MouseEvent, asked: Asking<Options>, settled: Options): void {
    // The next question's replies come under the finger.
    ignoreSecondPress(click);
    const { problem } = attempt(() => take(asked.text, settled));
    if (problem) setAsking({ ...asked, problem });
  }

  return (
    <div className="field">
      <div onInput={() => setAsking(undefined)}>
        <PasteForm {...form} onText={take} />
      </div>
      {asking && (
        <fieldset key={asking.ask} className="choice question">
          <legend>{asking.ask}</legend>
          <div className="actions">
            {amount && (
              <>
                <Stepper
                  label={amount.label}
                  value={asking.told ?? amount.usual}
                  min={0}
                  max={amount.max}
                  onChange={(told) => setAsking({ ...asking, told })}
                />
                <button
                  type="button"
                  className="button primary"
                  autoFocus
                  onClick={(click) =>
                    reply(click, asking, amount.settle(asking.told ?? amount.usual))
                  }
                >
                  That many
                </button>
              </>
            )}
            {asking.replies.map(([label, settled], at) => (
              <button
                key={label}
                type="button"
                className="button"
                autoFocus={!at}
                onClick={(click) => reply(click, asking, settled)}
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
