import { LEVELS, type Level, type MinesOptions } from '@lights/core/mines';
import { useState, type ReactElement } from 'react';
import { MAX_CELLS_ON_SCREEN } from '../board/Board';
import { withDefaults } from '../frame/labels';
import type { MinesLabels } from './labels';
import type { MinesController } from './useMinesweeper';

const settingsLabels = {
  level: (level: Level): string => level[0].toUpperCase() + level.slice(1),
  cols: 'Columns',
  rows: 'Rows',
  mineCount: 'Mines',
  custom: 'Start custom game',
  outOfRange: (field: string, least: number, most: number): string =>
    `${field} must be a whole number from ${least} to ${most}.`,
  noGuess: 'No guessing needed',
  opening: 'The first click opens an area',
  instructions: [
    'A number counts the mines around it. Open every other cell to win.',
    'To flag a mine, right-click it, hold a finger on it, or use flag mode. Click a number that has all its flags to open the rest around it.',
    'Keys: arrows move, Enter or Space opens, F flags, F2 starts a new game.',
  ] as readonly string[],
};

export type SettingsLabels = Readonly<typeof settingsLabels>;

interface SettingsProps {
  readonly controller: MinesController;
  readonly labels: MinesLabels;
}

interface ChoiceProps {
  readonly game: MinesController['game'];
  readonly words: SettingsLabels;
  /** Deals a game like this one, but for `changes`. */
  readonly deal: (changes: MinesOptions) => void;
}

const FIELDS = ['cols', 'rows', 'mines'] as const;

// An empty `form` attribute keeps an input out of a form that the page has put round the game.
const APART = { form: '' };

/** The panel behind the [+]: levels, a custom size, how boards are dealt, and how to play. */
export function Settings({ controller, labels }: SettingsProps): ReactElement {
  const words = withDefaults(settingsLabels, labels);
  const { game } = controller;
  const levels = Object.keys(LEVELS) as Level[];
  const { rows, cols, mines, noGuess, firstClick } = game;
  const deal = (changes: MinesOptions): void =>
    controller.newGameWith({ rows, cols, mines, noGuess, firstClick, ...changes });

  return (
    <div className="lights-panel">
      {controller.canDeal && (
        <>
          {[levels.slice(0, 3), levels.slice(3)].map((row) => (
            <div key={row[0]} className="lights-toolbar">
              {row.map((level) => (
                <button
                  key={level}
                  type="button"
                  className="lights-button"
                  aria-pressed={FIELDS.every((field) => LEVELS[level][field] === game[field])}
                  onClick={() => deal(LEVELS[level])}
                >
                  {words.level(level)}
                </button>
              ))}
            </div>
          ))}
          <CustomSize {...{ game, words, deal }} />
          <label>
            <input
              {...APART}
              type="checkbox"
              checked={noGuess}
              onChange={() => deal({ noGuess: !noGuess })}
            />{' '}
            {words.noGuess}
          </label>
          <label>
            <input
              {...APART}
              type="checkbox"
              checked={noGuess || firstClick === 'opening'}
              disabled={noGuess}
              onChange={({ target }) => deal({ firstClick: target.checked ? 'opening' : 'safe' })}
            />{' '}
            {words.opening}
          </label>
        </>
      )}
      {words.instructions.map((line) => (
        <div key={line}>{line}</div>
      ))}
    </div>
  );
}

function CustomSize({ game, words, deal }: ChoiceProps): ReactElement {
  // What was typed stands until another size is dealt.
  const dealt = FIELDS.map((field) => `${game[field]}`);
  const [draft, setDraft] = useState<{ over: string; typed: string[]; problem?: string }>();
  const over = dealt.join();
  const { typed = dealt, problem } = draft?.over === over ? draft : {};
  const names = [words.cols, words.rows, words.mineCount];

  function start(): void {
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
        : { over, typed, problem: words.outOfRange(names[bad], least[bad], most[bad]) },
    );
    if (bad < 0) deal({ rows, cols, mines });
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
              onKeyDown={({ key }) => key === 'Enter' && start()}
            />
          </label>
        ))}
      </div>
      {problem && <div role="alert">{problem}</div>}
      <button type="button" className="lights-button" onClick={start}>
        {words.custom}
      </button>
    </>
  );
}
