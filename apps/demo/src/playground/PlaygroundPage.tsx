import type { ReactElement } from 'react';
import type { Kind } from '../games/engines';
import { VARIANT_NAMES } from '../play/variants';
import { Page, Stage } from '../shell/Page';
import { useStore } from '../storage/shelf';
import { Card } from '../ui/Card';
import { Check } from '../ui/Check';
import { CopyButton } from '../ui/CopyButton';
import { Select } from '../ui/Select';
import { ThemeChoice } from '../ui/ThemeChoice';
import { capital } from '../ui/words';
import { design, FIRST_DESIGN, jsxOf, PARTS, propsOf, statesOf, type Design } from './design';
import { EXHIBITS } from './exhibits';
import { Paint } from './Paint';

const GAME_NAMES = Object.fromEntries(
  Object.entries(EXHIBITS).map(([kind, { name }]) => [kind, name]),
) as Record<Kind, string>;

export default function PlaygroundPage(): ReactElement {
  const chosen = useStore(design.value);
  const { game, hide } = chosen;
  const { Component } = EXHIBITS[game];
  const states = statesOf(chosen);
  const jsx = jsxOf(chosen);
  const set = (changes: Partial<Design>): void => design.set({ ...design.value.get(), ...changes });

  function paint(what: 'colors' | 'images', state: number, text: string): void {
    const paints = design.value.get()[what];
    set({ [what]: { ...paints, [game]: { ...paints[game], [state]: text } } });
  }

  return (
    <Page
      title="Playground"
      lead="Every game here is one React component. Dress it, then take the code."
    >
      <Stage game={<Component {...propsOf(chosen)} />}>
        <Card>
          <div className="fields">
            <Select
              label="Game"
              value={game}
              options={GAME_NAMES}
              onChange={(next) => set({ game: next })}
            />
            {game === 'toggle' && (
              <Select
                label="Variant"
                value={chosen.variant}
                options={VARIANT_NAMES}
                onChange={(variant) => set({ variant })}
              />
            )}
          </div>
          <ThemeChoice legend="Theme" value={chosen.theme} onChange={(theme) => set({ theme })} />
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
            <Check checked={chosen.seeded} onChange={(seeded) => set({ seeded })}>
              Fixed seed
            </Check>
          </div>
          {states.map(([state, name]) => (
            <Paint
              key={`${game} ${state}`}
              name={name}
              color={chosen.colors[game]?.[state] ?? ''}
              image={chosen.images[game]?.[state] ?? ''}
              onColor={(color) => paint('colors', state, color)}
              onImage={(image) => paint('images', state, image)}
            />
          ))}
        </Card>
        <Card title="Your code">
          <pre className="code" tabIndex={0} role="group" aria-label="JSX">
            {jsx}
          </pre>
          <div className="actions">
            <CopyButton primary name="Your code" text={() => jsx}>
              Copy the JSX
            </CopyButton>
            <button
              type="button"
              className="button"
              onClick={() => design.set({ ...FIRST_DESIGN, game })}
            >
              Reset
            </button>
            <a href="storybook/index.html" className="button">
              All props, in Storybook
            </a>
          </div>
        </Card>
      </Stage>
    </Page>
  );
}
