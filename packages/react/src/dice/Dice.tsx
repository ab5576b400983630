import { forwardRef } from 'react';
import { withDefaults } from '../frame/labels';
import { splitProps, type ChromeProps } from '../frame/props';
import { Root } from '../frame/Root';
import { diceLabels, sum, type DiceLabels } from './labels';
import { Tray, type FaceProps } from './Tray';
import { binding, useDice, type UseDiceProps } from './useDice';

export interface DiceProps
  extends UseDiceProps, FaceProps, Omit<ChromeProps<DiceLabels, never>, 'images'> {}

/** Dice to throw, and their total. There is no toolbar: `controllerRef` reaches the history. */
export const Dice = forwardRef<HTMLDivElement, DiceProps>(function Dice(
  { labels: given, images, renderCell, hide, ...props },
  ref,
) {
  const [settings, rest] = splitProps(binding, props);
  const { game, status, ready, readOnly, play, saveFailed } = useDice(settings);
  const { faces, rolls } = game;
  const labels = withDefaults<DiceLabels>(diceLabels, given);
  return (
    <Root
      {...rest}
      ref={ref}
      kind="dice"
      data-frame
      data-status={status}
      data-pending={!ready || undefined}
    >
      <Tray
        {...{ game, rolls, labels, images, renderCell }}
        onPlay={ready && !readOnly ? play : undefined}
      />
      <div className={hide?.includes('status') ? 'lights-unseen' : 'lights-status'}>
        <div role="status" aria-live="polite">
          {/* The key makes a screen reader say the same result again for another throw. */}
          <span key={rolls}>{rolls > 0 && labels.thrown(faces, sum(faces))}</span>
          {saveFailed && <small>{labels.saveFailed}</small>}
        </div>
        {!rolls && labels.notThrown}
      </div>
    </Root>
  );
});
