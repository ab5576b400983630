import { THEMES, type ThemeName } from '@lights/react';
import type { ReactElement } from 'react';
import { Choice } from './Choice';
import { Dots } from './Dots';
import { capital } from './words';

interface ThemeChoiceProps {
  readonly legend: string;
  readonly value: ThemeName;
  readonly onChange: (theme: ThemeName) => void;
}

export function ThemeChoice(props: ThemeChoiceProps): ReactElement {
  return (
    <Choice
      {...props}
      look="tiles"
      options={THEMES.map((name) => [
        name,
        <>
          <span className="swatch" data-lights-theme={name}>
            <Dots picture=".#./###/.#." />
          </span>
          {capital(name)}
        </>,
      ])}
    />
  );
}
