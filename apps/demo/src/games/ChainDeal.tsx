import type { ChainGame, ChainOptions } from '@lights/core/chain';
import { useState, type ReactElement } from 'react';
import { MAX_SIDE } from '../play/setup';
import { attempt } from '../ui/attempt';
import { Card } from '../ui/Card';
import { Check } from '../ui/Check';
import { Problem } from '../ui/Problem';
import { Select } from '../ui/Select';
import { Stepper } from '../ui/Stepper';
import { useMessage } from '../ui/useMessage';
import { SCORING_NAMES } from './scoringNames';

/** As many as have a shape of their own. */
const MAX_COLORS = 8;

interface ChainDealProps {
  readonly game: ChainGame;
  readonly clearable?: boolean;
  readonly onDeal: (options: ChainOptions) => void;
}

/** Nothing is dealt until the button is pressed, so a stray tap does not end the game in progress. */
export function ChainDeal({ game, clearable = false, onDeal }: ChainDealProps): ReactElement {
  const [changes, setChanges] = useState({});
  const [problem, setProblem] = useMessage();
  const { rows, cols, colorCount, scoring } = game;
  const options = { rows, cols, colorCount, scoring, clearable, ...changes };
  const set =
    <Name extends keyof ChainOptions>(name: Name) =>
    (value: ChainOptions[Name]) =>
      setChanges({ ...changes, [name]: value });
  return (
    <Card title="Another kind of board">
      <div className="fields">
        <Stepper label="Rows" value={options.rows} max={MAX_SIDE} onChange={set('rows')} />
        <Stepper label="Columns" value={options.cols} max={MAX_SIDE} onChange={set('cols')} />
        <Stepper
          label="Colours"
          value={options.colorCount}
          max={MAX_COLORS}
          onChange={set('colorCount')}
        />
      </div>
      <Select
        label="A chain of n dots scores"
        value={options.scoring}
        options={SCORING_NAMES}
        onChange={set('scoring')}
      />
      <div className="actions">
        <Check checked={options.clearable} onChange={set('clearable')}>
          Can be cleared
        </Check>
        <button
          type="button"
          className="button"
          onClick={() => setProblem(attempt(() => onDeal(options)).problem)}
        >
          Deal this board
        </button>
        <Problem>{problem}</Problem>
      </div>
    </Card>
  );
}
