import { LEVELS, type Level, type MinesOptions } from '@lights/core/mines';
import { useContext, useState, type ReactElement, type SyntheticEvent } from 'react';
import { MAX_CELLS_ON_SCREEN } from '../board/limit';
import { PanelDone } from '../frame/panelDone';
import type { Words } from '../labels/phrase';
import type { MinesLabelSet } from './labels';
import type { MinesController } from './useMinesweeper';

interface SettingsProps {
  readonly controller: MinesController;
  readonly labels: Words<MinesLabelSet>;
}

interface ChoiceProps {
  readonly game: MinesController['game'];
  readonly labels: Words<MinesLabelSet>;
  /** Deals a game like this one, but for `changes`. */
  readonly deal: (changes: MinesOptions) => void;
}

const FIELDS = ['cols', 'rows', 'mines'] as const;

// An empty `form` attribute keeps an input out of a form that the page has put round the game.
const APART = { form: '' };

/** The panel behind the [+]: levels, a custom size, how boards are dealt, and how to play. */
export function Settings({ controller, labels }: SettingsProps): ReactElement {
  const { game } = controller;
  const done = useContext(PanelDone);
  const levels = Object.keys(LEVELS) as Level[];
  const { rows, cols, mines, noGuess, firstClick } = game;
  const deal = (changes: MinesOptions): void =>
    controller.newGameWith({ rows, cols, mines, noGuess, firstClick, ...changes });

  return (
    <div className="lights-panel">
      {controller.canDeal && (
        <>
          {[levels.slice(0, 3), levels.slice(3)].map((row) => (
            <div key={row[0]} className="lights-buttons">
              {row.map((level) => (
                <button
                  key={level}
                  type="button"
                  className="lights-button"
                  aria-pressed={FIELDS.every((field) => LEVELS[level][field] === game[field])}
                  onClick={(event) => {
                    deal(LEVELS[level]);
                    done(event);
                  }}
                >
                  {labels.level(level)}
                </button>
              ))}
            </div>
          ))}
          <CustomSize game={game} labels={labels} deal={deal} />
          <label>
            <input
              {...APART}
              type="checkbox"
              checked={noGuess}
              onChange={() => deal({ noGuess: !noGuess })}
            />{' '}
            {labels.noGuess}
          </label>
          <label>
            <input
              {...APART}
              type="checkbox"
              checked={noGuess || firstClick === 'opening'}
              disabled={noGuess}
              onChange={({ target }) => deal({ firstClick: target.checked ? 'opening' : 'safe' })}
            />{' '}
            {labels.opening}
          </label>
        </>
      )}
      {labels.instructions.map((line) => (
        <div key={line}>{line}</div>
      ))}
    </div>
  );
}

function CustomSize({ game, labels, deal }: ChoiceProps): ReactElement {
  const done = useContext(PanelDone);
  // What was typed stands until another size is dealt.
  const dealt = FIELDS.map((field) => `${game[field]}`);
  const [draft, setDraft] = useState<{
    over: string;
    typed: string[];
    problem?: string | undefined;
  }>();
  const over = dealt.join();
  const { typed = dealt, problem } = draft?.over === over ? draft : {};
  const names = [labels.cols, labels.rows, labels.mineCount];

  function start(event: SyntheticEvent): void {
    const values = typed.map(Number);
    const [cols, rows, mines] = values;
    const least = [2, 2, 1];
    const most = [MAX_CELLS_ON_SCREEN / 2, Math.floor(MAX_CELLS_ON_SCREEN / cols), rows * cols - 1];
    const bad = values.findIndex(
      (value, at) => !Number.isInteger(value) || value < least[at] || value > most[at],
    );
    setDraft(
      bad < 0
        ? undefined
        : { over, typed, problem: labels.outOfRange(names[bad], least[bad], most[bad]) },
    );
    if (bad >= 0) return;
    deal({ rows, cols, mines });
    // Or Enter would go on to press the button that gets the focus.
    event.preventDefault();
    done(event);
  }

  return (
    <>
      <div className="lights-fields">
        {FIELDS.map((field, at) => (
          <label key={field}>
            {names[at]}
            <input
              {...APART}
              type="number"
              value={typed[at]}
              onChange={({ target }) => setDraft({ over, typed: typed.with(at, target.value) })}
              onKeyDown={(event) => event.key === 'Enter' && start(event)}
            />
          </label>
        ))}
      </div>
      {problem && <div role="alert">{problem}</div>}
      <button type="button" className="lights-button" onClick={start}>
        {labels.custom}
      </button>
    </>
  );
}
