import { encode, type DiceGame, type DiceMove } from '@lights/core/dice';
import { Dice, type GameHandle } from '@lights/react';
import { useRef, type ReactElement } from 'react';
import { useParams } from 'wouter';
import { ShareButton } from '../link/ShareButton';
import { DeadEnd } from '../shell/DeadEnd';
import { SECTIONS } from '../shell/sections';
import { useChangeSetup } from '../shell/useChangeSetup';
import { results } from '../storage/results';
import { useTheme } from '../storage/settings';
import { Stepper } from '../ui/Stepper';
import { GamePage, sourceOf, type LinkedProps } from './GamePage';

const MAX_DICE = 20;
const MAX_SIDES = 100;

const RULES = [
  'Click the dice, or press Enter or Space, to throw them.',
  'Every face is as likely as every other.',
];

export default function DicePage({ linked }: LinkedProps<DiceGame>): ReactElement {
  const handle = useRef<GameHandle<DiceGame, DiceMove>>(null);
  const changeSetup = useChangeSetup();
  const theme = useTheme();
  const { dice = '2d6' } = useParams();
  const [count, sides] = /^([1-9]\d*)d([1-9]\d*)$/.exec(dice)?.slice(1).map(Number) ?? [];
  if (!(count <= MAX_DICE && sides >= 2 && sides <= MAX_SIDES)) {
    return <DeadEnd problem="This address names no dice." />;
  }
  return (
    <GamePage
      section={SECTIONS.dice}
      lead="For when the real ones have rolled under the sofa."
      rules={RULES}
      bests="Your highest total with each set of dice will show here."
      linked={linked}
      share={<ShareButton of={handle} encode={encode} />}
      game={
        // No key: a press on Throw commits a typed count, and the button must outlast that press.
        <Dice
          {...sourceOf(`/dice/${dice}`, linked)}
          {...(!linked && { count, sides })}
          theme={theme}
          controllerRef={handle}
          onMove={(_, { faces }) => {
            const value = faces.reduce((total, face) => total + face, 0);
            if (!linked) results.put(`dice/${dice}`, { measure: 'score', value, helped: false });
          }}
        />
      }
      setup={
        <div className="fields">
          <Stepper
            label="Dice"
            value={count}
            max={MAX_DICE}
            onChange={(next) => changeSetup(`/dice/${next}d${sides}`)}
          />
          <Stepper
            label="Sides"
            value={sides}
            min={2}
            max={MAX_SIDES}
            onChange={(next) => changeSetup(`/dice/${count}d${next}`)}
          />
        </div>
      }
    />
  );
}
