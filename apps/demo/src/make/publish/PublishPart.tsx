import type { Solution } from '@lights/core';
import { range } from '@lights/core/internal';
import { solveToggle, TogglePuzzle, useAnswer } from '@lights/react';
import { useMemo, type ReactElement } from 'react';
import { hasGauges } from '../../editor/face';
import { stateName } from '../../editor/naming';
import { mostStates } from '../../editor/rules/edits';
import { AsGiven } from '../../playground/AsGiven';
import { LANGUAGES, useLocale } from '../../playground/languages';
import { Paint } from '../../playground/Paint';
import { Stage } from '../../shell/Page';
import { Card } from '../../ui/Card';
import { Check } from '../../ui/Check';
import { Problem } from '../../ui/Problem';
import { Select } from '../../ui/Select';
import { ThemeChoice } from '../../ui/ThemeChoice';
import { capital } from '../../ui/words';
import { propsOf } from '../work/props';
import type { Change } from '../work/useWork';
import { AIDS, MAX_TITLE, MAX_WORDS, type Aid, type Work } from '../work/work';
import { Outputs } from './Outputs';

const WORDS = [
  ['title', 'Title', MAX_TITLE, 'The hall of statues'],
  ['goal', 'The goal', MAX_WORDS, 'Turn every statue to face the door.'],
  ['won', 'On a win', MAX_WORDS, 'The door code is 4711.'],
] as const;

function faultOf(solution: Solution | undefined): string | undefined {
  const advice = 'Deal a start in the last step of the Rules.';
  if (solution?.solvable === false) return `This puzzle cannot be solved. ${advice}`;
  if (solution?.solvable === null) return `No solution was found in time. ${advice}`;
  return solution?.moves.length === 0
    ? `This puzzle is won before any press. ${advice}`
    : undefined;
}

/** The words and the looks, the game to try, and the ways to take it away. */
export function PublishPart({ work, change }: { work: Work; change: Change }): ReactElement {
  const { sheet, withheld } = work;
  const props = useMemo(() => propsOf(work), [work]);
  const { locale, problem } = useLocale(work.language);
  const { answer } = useAnswer(sheet.puzzle, solveToggle);
  const set = (changes: Partial<Work>, run?: string): void =>
    change((now) => ({ ...now, ...changes }), run);
  const hasFaces = props.scene.cells.some((cell) => cell && !cell.images?.every(Boolean));
  const isGoalUnseen = !work.goal && props.scene.cells.some((cell) => cell?.images);
  const states = mostStates(sheet.puzzle);
  const painted = hasGauges(sheet)
    ? ['Background', 'Knob']
    : range(states).map((state) => capital(stateName(sheet, state, states)));

  const game = (
    <AsGiven>
      <Problem>{faultOf(answer)}</Problem>
      {/* The maker's own tries are not saved, so the link opens at the start for them too. */}
      <TogglePuzzle {...props} storageKey={undefined} locale={locale} />
    </AsGiven>
  );
  return (
    <Stage game={game}>
      <Card title="Your words">
        {WORDS.map(([name, label, most, example]) => (
          <label key={name} className="field">
            {label}
            <input
              value={work[name]}
              maxLength={most}
              placeholder={example}
              autoComplete="off"
              onChange={({ target }) => set({ [name]: target.value }, name)}
            />
          </label>
        ))}
        {isGoalUnseen && (
          <p className="note">
            Write the goal yourself: the game cannot describe your pictures, and puts no mark on
            them.
          </p>
        )}
        <p className="note">
          These words are no secret: a player can read them in the page’s source, or work them out
          of the link, without solving the puzzle.
        </p>
      </Card>
      <Card title="Looks and help">
        <ThemeChoice legend="Theme" value={work.theme} onChange={(theme) => set({ theme })} />
        {hasFaces &&
          painted.map((name, state) => (
            <Paint
              key={state}
              name={name}
              color={work.colors[state] ?? ''}
              onColor={(color) => set({ colors: { ...work.colors, [state]: color } }, name)}
            />
          ))}
        <Select
          label="Language of the buttons"
          value={work.language}
          options={LANGUAGES}
          onChange={(language) => set({ language })}
        />
        <Problem>{problem}</Problem>
        <div className="actions">
          {(Object.keys(AIDS) as Aid[]).map((aid) => (
            <Check
              key={aid}
              checked={!withheld.includes(aid)}
              onChange={(isGiven) =>
                set({
                  withheld: isGiven ? withheld.filter((each) => each !== aid) : [...withheld, aid],
                })
              }
            >
              {AIDS[aid]}
            </Check>
          ))}
        </div>
      </Card>
      <Outputs work={work} props={props} />
    </Stage>
  );
}
