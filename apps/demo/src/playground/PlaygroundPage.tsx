import { useState, type ReactElement } from 'react';
import type { Kind } from '../games/engines';
import { VARIANT_NAMES } from '../play/variants';
import { Page, Stage } from '../shell/Page';
import { useStore } from '../storage/shelf';
import { Card } from '../ui/Card';
import { Check } from '../ui/Check';
import { Problem } from '../ui/Problem';
import { Select } from '../ui/Select';
import { ThemeChoice } from '../ui/ThemeChoice';
import { capital } from '../ui/words';
import { AsGiven } from './AsGiven';
import { htmlOf, jsxOf } from './code';
import { CodeCard } from './CodeCard';
import { changeDesign, FIRST_DESIGN, PARTS, setDesign, workbench, type Design } from './design';
import { EXHIBITS } from './exhibits';
import { LANGUAGES, useLocale } from './languages';
import { Paint } from './Paint';
import { Preview } from './Preview';
import { propsOf, statesOf } from './props';

const GAME_NAMES = Object.fromEntries(
  Object.entries(EXHIBITS).map(([kind, { name }]) => [kind, name]),
) as Record<Kind, string>;

export default function PlaygroundPage(): ReactElement {
  const bench = useStore(workbench.value);
  const { game } = bench;
  const design = bench.designs[game] ?? FIRST_DESIGN;
  const { hide } = design;
  const language = Object.hasOwn(LANGUAGES, bench.language) ? bench.language : 'en';
  const translation = useLocale(language);
  const props = propsOf(game, design);
  /** What Reset took from each game, until that game is changed again. */
  const [erased, setErased] = useState<Partial<Record<Kind, Design>>>({});
  // Colours picked inside the game lie over its props, until it is mounted anew.
  const [mounts, setMounts] = useState(0);
  const [hasPicked, setHasPicked] = useState(false);

  function remount(): void {
    setMounts((count) => count + 1);
    setHasPicked(false);
  }

  function change(changesTo: (design: Design) => Partial<Design>): void {
    changeDesign(game, changesTo);
    setErased((all) => ({ ...all, [game]: undefined }));
  }
  const set = (changes: Partial<Design>): void => change(() => changes);

  function takeFromGame(changes: Partial<Design>): void {
    set(changes);
    if (changes.colors) setHasPicked(true);
  }

  function paint(what: 'colors' | 'images', state: number, text: string): void {
    change((now) => ({ [what]: { ...now[what], [state]: text } }));
    if (hasPicked) remount();
  }

  function resetOrUndo(): void {
    setDesign(game, erased[game] ?? FIRST_DESIGN);
    setErased({ ...erased, [game]: erased[game] ? undefined : design });
    remount();
  }

  const preview = (
    <Preview
      key={`${game} ${mounts}`}
      game={game}
      design={design}
      locale={translation.locale}
      onChange={takeFromGame}
    />
  );
  return (
    <Page
      title="Playground"
      lead="Every game here is one React component, or one HTML tag. Dress it, then take the code."
    >
      <Stage game={<AsGiven>{preview}</AsGiven>}>
        <Card>
          <div className="fields">
            <Select
              label="Game"
              value={game}
              options={GAME_NAMES}
              onChange={(next) => workbench.set({ ...bench, game: next })}
            />
            {game === 'toggle' && (
              <Select
                label="Variant"
                value={design.variant}
                options={VARIANT_NAMES}
                onChange={(variant) => set({ variant })}
              />
            )}
            <Select
              label="Language"
              value={language}
              options={LANGUAGES}
              onChange={(next) => workbench.set({ ...bench, language: next })}
            />
          </div>
          <Problem>{translation.problem}</Problem>
          <ThemeChoice legend="Theme" value={design.theme} onChange={(theme) => set({ theme })} />
          <div className="actions">
            {PARTS.map((part) => (
              <Check
                key={part}
                checked={!hide.includes(part)}
                onChange={(shown) =>
                  set({ hide: shown ? hide.filter((other) => other !== part) : [...hide, part] })
                }
              >
                {capital(part)}
              </Check>
            ))}
            <Check checked={design.seeded} onChange={(seeded) => set({ seeded })}>
              Fixed seed
            </Check>
          </div>
          {statesOf(game, design).map(([state, name]) => (
            <Paint
              key={`${game} ${state}`}
              name={name}
              color={design.colors[state] ?? ''}
              image={design.images[state] ?? ''}
              onColor={(color) => paint('colors', state, color)}
              onImage={(image) => paint('images', state, image)}
            />
          ))}
          <div className="actions">
            <button type="button" className="button" onClick={resetOrUndo}>
              {erased[game] ? 'Undo the reset' : 'Reset'}
            </button>
            <span className="note" role="status">
              {erased[game] && `${GAME_NAMES[game]} is reset. The other games are as they were.`}
            </span>
          </div>
        </Card>
        <CodeCard title="Your code, in React" format="JSX" code={jsxOf(game, props, language)}>
          <a href="storybook/index.html" className="button">
            All props, in Storybook
          </a>
        </CodeCard>
        <CodeCard
          title="Your code, on any page"
          format="HTML"
          note="Copy the dist folder of @lights/element to /lights on your site."
          code={htmlOf(game, props, language)}
        >
          <a href="guide/api/index.html" className="button">
            API reference
          </a>
        </CodeCard>
      </Stage>
    </Page>
  );
}
